LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


def score(cells: list[str], me: str, you: str, alpha: int, beta: int) -> int:
    for a, b, c in LINES:
        if cells[a] == cells[b] == cells[c] == you:
            return -1
    if " " not in cells:
        return 0
    for i in range(9):
        if cells[i] == " ":
            cells[i] = me
            alpha = max(alpha, -score(cells, you, me, -beta, -alpha))
            cells[i] = " "
            if alpha >= beta:
                break
    return alpha


outcome = score(list("XO  X   O"), "X", "O", -1, 1)
print(["O wins", "a draw", "X wins"][outcome + 1])
