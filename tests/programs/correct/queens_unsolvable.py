class Puzzle:
    def __init__(self, n: int) -> None:
        self.n = n
        self.grid = [[0] * n for _ in range(n)]

    def free(self, row: int, col: int) -> bool:
        for r in range(row):
            c = self.grid[r].index(1)
            if abs(c - col) in (0, row - r):
                return False
        return True

    def solve(self, row: int = 0) -> bool:
        if row >= self.n:
            return True
        for col in range(self.n):
            if self.free(row, col):
                self.grid[row][col] = 1
                if self.solve(row + 1):
                    return True
                self.grid[row][col] = 0
        return False


p = Puzzle(3)
print(p.grid if p.solve() else "No solution exists")
