"""Every solution of a sudoku. Prints one a line, as its cells in reading order.

Usage: python3 sudoku.py BOX_ROWS BOX_COLUMNS CELLS   (a dot for a blank, A for 10)

The notes after two at signs are for the visualizer. To try a bug, swap a line that is noted
as faulty for the line above it that has the bug's name after a minus.
"""

from __future__ import annotations

import sys
from copy import deepcopy

SYMBOLS = ".123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"

box_rows, box_cols = int(sys.argv[1]), int(sys.argv[2])
n = box_rows * box_cols
cells = [SYMBOLS.index(symbol) for symbol in sys.argv[3]]
grid = [cells[start : start + n] for start in range(0, n * n, n)]
found: list[list[list[int]]] = []


def first_empty() -> tuple[int, int] | None:
    return next(((r, c) for r in range(n) for c in range(n) if grid[r][c] == 0), None)


def clashes(row: int, col: int, digit: int) -> bool:
    top, left = row - row % box_rows, col - col % box_cols
    box = [grid[top + i // box_cols][left + i % box_cols] for i in range(n)]
    return digit in grid[row] or digit in [line[col] for line in grid] or digit in box


# @@ begin plain
def solve() -> None:
    empty = first_empty()
    if empty is None:
        found.append(deepcopy(grid))  # @@ record -shared-solution
        # found.append(grid)  @@ record +shared-solution faulty
        return
    row, col = empty
    for digit in range(1, n + 1):
        if clashes(row, col, digit):  # @@ prune
            continue  # @@ prune
        grid[row][col] = digit  # @@ choose
        solve()  # @@ explore
        grid[row][col] = 0  # @@ unchoose -skip-undo
        # # missing: grid[row][col] = 0  @@ unchoose +skip-undo faulty


# @@ end
solve()
for answer in found:
    print("".join(SYMBOLS[digit] for line in answer for digit in line))
