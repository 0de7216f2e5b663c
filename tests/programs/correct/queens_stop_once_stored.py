def place(n: int, cur: list[int], out: list[list[int]]) -> None:
    if out:
        return
    if len(cur) == n:
        out.append([c + 1 for c in cur])
        return
    for c in range(n):
        good = True
        for r, q in enumerate(cur):
            if q == c or abs(q - c) == len(cur) - r:
                good = False
                break
        if good:
            cur.append(c)
            place(n, cur, out)
            cur.pop()


out = []
place(6, [], out)
print(out)
