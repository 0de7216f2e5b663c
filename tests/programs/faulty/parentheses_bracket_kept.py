def gen(s: str, o: int, c: int, n: int) -> None:
    if len(s) >= 2 * n:
        print(s)
        return
    if o < n:
        s += "("
        gen(s, o + 1, c, n)
    if c < o:
        s += ")"
        gen(s, o, c + 1, n)


gen("", 0, 0, 3)
