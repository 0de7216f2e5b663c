def count(qs: list[int], n: int) -> None:
    r = len(qs)
    for c in range(n):
        if all(c != q and abs(c - q) != r - i for i, q in enumerate(qs)):
            if r == n - 1:
                res.append(qs + [c])
            else:
                qs.append(c)
                count(qs, n)
                qs.pop()


res = []
count([], 5)
print(len(res), res)
