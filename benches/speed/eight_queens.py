"""Every solution of N-queens, as textbooks write it."""

import sys

N = int(sys.argv[1])
board = [[0] * N for _ in range(N)]


def is_safe(row: int, col: int) -> bool:
    for above in range(row):
        reach = row - above
        for other in (col - reach, col, col + reach):
            if 0 <= other < N and board[above][other]:
                return False
    return True


def solve(row: int) -> int:
    if row == N:
        return 1
    total = 0
    for col in range(N):
        if is_safe(row, col):
            board[row][col] = 1
            total += solve(row + 1)
            board[row][col] = 0
    return total


print(solve(0))
