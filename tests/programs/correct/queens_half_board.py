def all_boards(n: int) -> list[list[int]]:
    boards = []
    placed = []

    def extend(row: int) -> None:
        if row == n:
            boards.append(placed.copy())
            boards.append([n - 1 - c for c in placed])
            return
        for col in range(n):
            if row == 0 and col >= n // 2:
                break
            if all(col != c and abs(col - c) != row - r for r, c in enumerate(placed)):
                placed.append(col)
                extend(row + 1)
                placed.pop()

    extend(0)
    return boards


for board in sorted(all_boards(6)):
    print(board)
