N = 5
grid = [["."] * N for _ in range(N)]


def legal(row: int, col: int) -> bool:
    for r in range(row):
        if grid[r][col] == "Q":
            return False
    r, c = row - 1, col - 1
    while r > 0 and c > 0:
        if grid[r][c] == "Q":
            return False
        r, c = r - 1, c - 1
    r, c = row - 1, col + 1
    while r >= 0 and c < N:
        if grid[r][c] == "Q":
            return False
        r, c = r - 1, c + 1
    return True


def count(row: int) -> int:
    if row == N:
        return 1
    total = 0
    for col in range(N):
        if legal(row, col):
            grid[row][col] = "Q"
            total += count(row + 1)
            grid[row][col] = "."
    return total


print(count(0), "solutions")
