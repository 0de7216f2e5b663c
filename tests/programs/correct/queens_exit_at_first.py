import sys

N = 6
board = [["-"] * N for _ in range(N)]


def attacked(row: int, col: int) -> bool:
    for r in range(row):
        for c in range(N):
            if board[r][c] == "Q" and (c == col or r + c == row + col or r - c == row - col):
                return True
    return False


def put(row: int) -> None:
    if row == N:
        for line in board:
            print(" ".join(line))
        sys.exit()
    for col in range(N):
        if attacked(row, col):
            continue
        board[row][col] = "Q"
        put(row + 1)
        board[row][col] = "-"


put(0)
print("There is no way to do it.")
