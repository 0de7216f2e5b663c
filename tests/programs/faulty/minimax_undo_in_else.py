WINS = ["012", "345", "678", "036", "147", "258", "048", "246"]
board = list("XO..X...O")


def minimax(player: str) -> int:
    rival = "O" if player == "X" else "X"
    for a, b, c in WINS:
        if board[int(a)] == board[int(b)] == board[int(c)] == rival:
            return -1
    if "." not in board:
        return 0
    best = -2
    for spot in range(9):
        if board[spot] == ".":
            board[spot] = player
            value = -minimax(rival)
            if value > best:
                best = value
            else:
                board[spot] = "."
    return best


print("value for X:", minimax("X"))
print("position:", "".join(board))
