grid = [
    [1, 2, 0, 0],
    [3, 4, 0, 0],
    [0, 0, 0, 0],
    [0, 0, 0, 0],
]


def fits(r: int, c: int, digit: int) -> bool:
    for i in range(4):
        if (
            grid[r][i] == digit
            or grid[i][c] == digit
            or grid[r // 2 * 2 + i // 2][c // 2 * 2 + i % 2] == digit
        ):
            return False
    return True


def count() -> int:
    for r in range(4):
        for c in range(4):
            if grid[r][c] == 0:
                t = 0
                for digit in range(1, 5):
                    if fits(r, c, digit):
                        grid[r][c] = digit
                        t += count()
                        grid[r][c] = 0
                        if t > 1:
                            break
                return t
    return 1


print("unique" if count() == 1 else "not unique")
