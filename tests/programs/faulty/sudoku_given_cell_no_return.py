board = [
    [2, 4, 0, 1],
    [3, 0, 4, 0],
    [0, 0, 0, 4],
    [0, 0, 1, 0],
]


def valid(r: int, c: int, num: int) -> bool:
    box = [board[i][j] for i in range(4) for j in range(4) if i // 2 == r // 2 and j // 2 == c // 2]
    return num not in board[r] + box + [row[c] for row in board]


def fill(r: int, c: int) -> bool:
    if c == 4:
        r, c = r + 1, 0
    if r == 4:
        return True
    if board[r][c] != 0:
        fill(r, c + 1)
    else:
        for num in range(1, 5):
            if valid(r, c, num):
                board[r][c] = num
                if fill(r, c + 1):
                    return True
                board[r][c] = 0
    return False


print(board if fill(0, 0) else "unsolvable")
