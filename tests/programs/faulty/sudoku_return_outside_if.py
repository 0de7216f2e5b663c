grid = [
    [0, 0, 3, 0],
    [0, 3, 2, 0],
    [3, 1, 0, 0],
    [4, 0, 0, 0],
]


def fits(r: int, c: int, digit: int) -> bool:
    return all(
        digit
        not in (grid[r][i], grid[i][c], grid[r // 2 * 2 + i // 2][c // 2 * 2 + i % 2])
        for i in range(4)
    )


def fill() -> None:
    for r in range(4):
        for c in range(4):
            if grid[r][c] == 0:
                for digit in range(1, 5):
                    if fits(r, c, digit):
                        grid[r][c] = digit
                        fill()
                        grid[r][c] = 0
            return
    print(grid)


fill()
