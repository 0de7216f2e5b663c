class Queens:
    def __init__(self, size: int) -> None:
        self.size = size
        self.board = [[0] * size for _ in range(size)]
        self.solutions = []

    def run(self, row: int, taken: frozenset) -> None:
        if row == self.size:
            self.solutions.append(self.board.copy())
            return
        for col in range(self.size):
            lines = {("file", col), ("up", row + col), ("down", row - col)}
            if taken.isdisjoint(lines):
                self.board[row][col] = 1
                self.run(row + 1, taken | lines)
                self.board[row][col] = 0


q = Queens(4)
q.run(0, frozenset())
print(q.solutions)
