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


def next_blank(grid: list[list[int]]) -> tuple | None:
    for r, row in enumerate(grid):
        if 0 in row:
            return r, row.index(0)
    return None


def conflicts(grid: list[list[int]], r: int, c: int) -> list[int]:
    top, left = r - r % 3, c - c % 3
    box = grid[top][left:left + 3] + grid[top + 1][left:left + 3] + grid[top + 2][left:left + 3]
    return grid[r] + [row[c] for row in grid] + box


def solve(grid: list[list[int]]) -> bool:
    blank = next_blank(grid)
    if blank is None:
        return True
    r, c = blank
    for guess in range(1, 10):
        if guess not in conflicts(grid, r, c):
            grid[r][c] = guess
            if solve(grid):
                return True
    return False


print(solve(puzzle))
for line in puzzle:
    print(line)
