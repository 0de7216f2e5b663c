from __future__ import annotations


def quicksort(a: list[int], lo: int, hi: int) -> bool | None:
    if lo >= hi:
        return True
    p = lo
    for j in range(lo, hi):
        if a[j] < a[hi]:
            a[p], a[j] = a[j], a[p]
            p += 1
    a[p], a[hi] = a[hi], a[p]
    quicksort(a, lo, p - 1)
    quicksort(a, p + 1, hi)


a = [4, 2, 7, 1, 3]
quicksort(a, 0, 4)
print(a)
