def is_safe(board: list[list[int]], row: int, col: int) -> bool:
    for c in range(col):
        for r in range(len(board)):
            if board[r][c] == 1 and abs(r - row) in (0, col - c):
                return False
    return True


def place(board: list[list[int]], col: int) -> bool:
    if col == len(board):
        return True
    for row in range(len(board)):
        if is_safe(board, row, col):
            board[row][col] = 1
            place(board, col + 1)
            board[row][col] = 0
    return False


chess = [[0] * 5 for _ in range(5)]
if place(chess, 0):
    print(chess)
else:
    print("Solution does not exist")
