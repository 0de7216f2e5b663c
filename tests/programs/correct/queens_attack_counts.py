N = 5
heat = [[0] * N for _ in range(N)]
queens = []


def shade(row: int, col: int, amount: int) -> None:
    for r in range(row + 1, N):
        for c in (col - (r - row), col, col + (r - row)):
            if 0 <= c < N:
                heat[r][c] += amount


def show_all(row: int) -> bool:
    if row == N:
        print(queens)
        return True
    for col in range(N):
        if heat[row][col] == 0:
            queens.append((row, col))
            shade(row, col, 1)
            show_all(row + 1)
            shade(row, col, -1)
            queens.pop()
    return False


show_all(0)
