"""N-queens in three forms. Prints each solution as the place of the queen in every row.

Usage: python3 queens.py sets|array|first N [R C]...   (each R C is a given queen)

The notes after two at signs are for the visualizer. To try a bug, swap a line that is noted
as faulty for the line above it that has the bug's name after a minus.
"""

import sys

form = sys.argv[1]
n, *squares = map(int, sys.argv[2:])
given = dict(zip(squares[::2], squares[1::2]))
queens = [given.get(row, -1) for row in range(n)]
found: list[list[int]] = []

cols, diffs, sums = [False] * n, [False] * (2 * n), [False] * (2 * n)
for row, col in given.items():
    cols[col] = diffs[row - col + n] = sums[row + col] = True


def with_sets() -> None:
    # @@ begin sets
    def solve(row: int) -> None:
        if row == n:
            found.append(queens.copy())  # @@ record -shared-solution
            # found.append(queens)  @@ record +shared-solution faulty
            return
        if row in given:  # @@ +given
            return solve(row + 1)  # @@ +given
        for col in range(n):  # @@ -short-loop
        # for col in range(n - 1):  @@ +short-loop faulty
            d, s = row - col + n, row + col
            if not (cols[col] or diffs[d] or sums[s]):  # @@ prune -one-diagonal
            # if not (cols[col] or diffs[d]):  @@ prune +one-diagonal faulty
                queens[row] = col  # @@ choose
                cols[col] = diffs[d] = sums[s] = True  # @@ choose
                solve(row + 1)  # @@ explore
                queens[row] = -1  # @@ unchoose
                cols[col] = diffs[d] = sums[s] = False  # @@ unchoose -skip-undo -partial-undo -extra-undo
                # # nothing is unmarked  @@ unchoose +skip-undo faulty
                # cols[col] = diffs[d] = False  @@ unchoose +partial-undo faulty
            # cols[col] = diffs[d] = sums[s] = False  @@ unchoose +extra-undo faulty

    # @@ end
    solve(0)


def with_array(cols: list[int]) -> None:
    # @@ begin array
    def solve(row: int) -> None:
        if row == n:
            return found.append(cols.copy())  # @@ record
        if row in given:  # @@ +given
            return solve(row + 1)  # @@ +given
        for col in range(n):  # @@ -short-loop
        # for col in range(n - 1):  @@ +short-loop faulty
            if safe(row, col):  # @@ prune
                cols[row] = col  # @@ choose
                solve(row + 1)  # @@ explore
                # no undo: it is overwritten  # @@ unchoose

    def safe(row: int, col: int) -> bool:
        for i in [*range(row), *given]:
            gap = col - cols[i]
            if gap == 0 or abs(gap) == abs(row - i):  # @@ -one-diagonal
            # if gap == 0 or gap == row - i:  @@ +one-diagonal faulty
                return False
        return True

    # @@ end
    solve(0)


def first_only() -> None:
    # @@ begin first
    def solve(row: int) -> bool:
        if row == n:
            return True  # @@ record
        if row in given:  # @@ +given
            return solve(row + 1)  # @@ +given
        for col in range(n):  # @@ -short-loop
        # for col in range(n - 1):  @@ +short-loop faulty
            d, s = row - col + n, row + col
            if not (cols[col] or diffs[d] or sums[s]):  # @@ prune -one-diagonal
            # if not (cols[col] or diffs[d]):  @@ prune +one-diagonal faulty
                queens[row] = col  # @@ choose
                cols[col] = diffs[d] = sums[s] = True  # @@ choose
                if solve(row + 1):  # @@ explore
                    return True
                cols[col] = diffs[d] = sums[s] = False  # @@ unchoose -skip-undo -partial-undo -extra-undo
                # # nothing is unmarked  @@ unchoose +skip-undo faulty
                # cols[col] = diffs[d] = False  @@ unchoose +partial-undo faulty
            # cols[col] = diffs[d] = sums[s] = False  @@ unchoose +extra-undo faulty
        return False

    # @@ end
    if solve(0):
        found.append(queens)


if form == "sets":
    with_sets()
elif form == "array":
    with_array(queens)
else:
    first_only()
for answer in found:
    print(*answer)
