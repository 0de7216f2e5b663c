from __future__ import annotations


def sub(a: list[int], i: int, t: int, cur: list[int]) -> bool | None:
    if t == 0:
        sub.count += 1
        return True
    if i == len(a):
        return False
    cur.append(a[i])
    sub(a, i + 1, t - a[i], cur)
    cur.pop()
    sub(a, i + 1, t, cur)


sub.count = 0
sub([1, 2, 3, 4], 0, 5, [])
print(sub.count)
