from __future__ import annotations

puzzle = [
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


def complete(grid: list[list[int]]) -> bool:
    gap = next_gap(grid)
    if not gap:
        return True
    else:
        row, col = gap
    for i in range(1, 10):
        if fits(grid, i, (row, col)):
            grid[row][col] = i
            return complete(grid)
            grid[row][col] = 0
    return False


def fits(grid: list[list[int]], digit: int, cell: tuple[int, int]) -> bool:
    for i in range(9):
        if grid[cell[0]][i] == digit and cell[1] != i:
            return False
        if grid[i][cell[1]] == digit and cell[0] != i:
            return False
    stack = cell[1] // 3
    band = cell[0] // 3
    for i in range(band * 3, band * 3 + 3):
        for j in range(stack * 3, stack * 3 + 3):
            if grid[i][j] == digit and (i, j) != cell:
                return False
    return True


def next_gap(grid: list[list[int]]) -> tuple[int, int] | None:
    for i in range(9):
        for j in range(9):
            if grid[i][j] == 0:
                return (i, j)


print(complete(puzzle), puzzle)
