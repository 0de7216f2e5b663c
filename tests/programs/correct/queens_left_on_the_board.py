N = 6
queens = []


def place(row: int) -> None:
    for col in range(N):
        if all(col != c and abs(col - c) != row - r for r, c in enumerate(queens)):
            queens.append(col)
            if row + 1 < N:
                place(row + 1)
            if len(queens) == N:
                return
            queens.pop()


place(0)
print(queens)
