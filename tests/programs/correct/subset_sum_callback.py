from __future__ import annotations


def main() -> None:
    n = 0

    def hit() -> None:
        nonlocal n
        n += 1

    global report
    report = hit
    sub([1, 2, 3, 4], 0, 5, [])
    print(n)


def sub(a: list[int], i: int, t: int, cur: list[int]) -> bool | None:
    if t == 0:
        report()
        return True
    if i == len(a):
        return False
    cur.append(a[i])
    sub(a, i + 1, t - a[i], cur)
    cur.pop()
    sub(a, i + 1, t, cur)


main()
