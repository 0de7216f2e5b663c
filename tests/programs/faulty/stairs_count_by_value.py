from __future__ import annotations


def ways(n: int, count: int) -> int | None:
    if n == 0:
        count += 1
        return
    for s in (1, 2):
        if s <= n:
            ways(n - s, count)
    return count


print(ways(4, 0))
