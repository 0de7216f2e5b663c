grid = [
    [6, 2, 4, 0, 1, 7, 0, 3, 0],
    [5, 9, 0, 0, 8, 6, 7, 4, 2],
    [7, 3, 0, 0, 0, 9, 6, 0, 0],
    [4, 0, 0, 9, 5, 3, 0, 0, 0],
    [0, 8, 0, 0, 0, 2, 0, 6, 0],
    [1, 7, 0, 0, 0, 0, 2, 9, 3],
    [3, 4, 0, 0, 2, 0, 0, 7, 1],
    [2, 1, 0, 0, 0, 8, 3, 0, 0],
    [0, 0, 0, 7, 3, 1, 4, 2, 0],
]


def candidates(y: int, x: int) -> list[int]:
    taken = set(grid[y])
    for k in range(9):
        taken.add(grid[k][x])
        taken.add(grid[y - y % 3 + k // 3][x - x % 3 + k % 3])
    return [d for d in range(1, 10) if d not in taken]


def fill() -> None:
    for y in range(9):
        for x in range(9):
            if grid[y][x] == 0:
                for d in candidates(y, x):
                    grid[y][x] = d
                    fill()
                grid[y][x] = 0
                return
    for row in grid:
        print(*row)


fill()
