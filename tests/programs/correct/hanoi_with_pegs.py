pegs = {"A": [3, 2, 1], "B": [], "C": []}


def move(n: int, a: str, b: str, c: str) -> None:
    if n > 0:
        move(n - 1, a, c, b)
        pegs[b].append(pegs[a].pop())
        print(pegs)
        move(n - 1, c, b, a)


move(3, "A", "C", "B")
