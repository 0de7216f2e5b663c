from __future__ import annotations


def find(a: list[int], x: int, lo: int, hi: int) -> int | None:
    if lo > hi:
        return -1
    m = (lo + hi) // 2
    if a[m] == x:
        return m
    if a[m] < x:
        find(a, x, m + 1, hi)
    else:
        find(a, x, lo, m - 1)


print(find([1, 3, 5, 7, 9], 9, 0, 4))
