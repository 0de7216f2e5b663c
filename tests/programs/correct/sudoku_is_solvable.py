puzzle = [
    [0, 0, 3, 0],
    [0, 3, 2, 0],
    [3, 1, 0, 0],
    [4, 0, 0, 0],
]


def allowed(g: list[list[int]], r: int, c: int, v: int) -> bool:
    for k in range(4):
        if v in (g[r][k], g[k][c], g[r // 2 * 2 + k // 2][c // 2 * 2 + k % 2]):
            return False
    return True


def solvable(g: list[list[int]], pos: int) -> bool:
    if pos == 16:
        return True
    r, c = divmod(pos, 4)
    if g[r][c]:
        return solvable(g, pos + 1)
    for v in range(1, 5):
        if allowed(g, r, c, v):
            g[r][c] = v
            ok = solvable(g, pos + 1)
            g[r][c] = 0
            if ok:
                return True
    return False


print("This puzzle can be solved:", solvable(puzzle, 0))
