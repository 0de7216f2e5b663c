def count(qs: list[int], n: int) -> int:
    r = len(qs)
    t = 0
    for c in range(n):
        if all(c != q and abs(c - q) != r - i for i, q in enumerate(qs)):
            if r == n - 1:
                t += 1
            else:
                qs.append(c)
                t += count(qs, n)
                qs.pop()
    return t


print(count([], 5))
