ROWS, COLS = 3, 4
JUMPS = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)]
board = [[0] * COLS for _ in range(ROWS)]
done = False


def hop(r: int, c: int, number: int) -> None:
    global done
    board[r][c] = number
    if number == ROWS * COLS:
        done = True
    k = 0
    while k < 8 and not done:
        nr, nc = r + JUMPS[k][0], c + JUMPS[k][1]
        if 0 <= nr < ROWS and 0 <= nc < COLS and board[nr][nc] == 0:
            hop(nr, nc, number + 1)
        k += 1
    if not done:
        board[r][c] = 0


hop(0, 0, 1)
for row in board:
    print(row)
