grid = [[0, 0, 0, 0], [0, 0, 1, 2], [0, 1, 0, 0], [2, 0, 0, 1]]


def fits(r: int, c: int, v: int) -> bool:
    box = [grid[r // 2 * 2 + k // 2][c // 2 * 2 + k % 2] for k in range(4)]
    return v not in grid[r] + [row[c] for row in grid] + box


def solve() -> bool:
    for r in range(4):
        for c in range(4):
            if grid[r][c] == 0:
                for v in range(4, 0, -1):
                    if fits(r, c, v):
                        grid[r][c] = v
                        if solve():
                            return True
                        grid[r][c] = 0
    return True


print(solve(), grid)
