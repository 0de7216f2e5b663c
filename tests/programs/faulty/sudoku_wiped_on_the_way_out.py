class Sudoku:
    def __init__(self, text: str) -> None:
        digits = [int(ch) for ch in text.replace(".", "0")]
        self.grid = [digits[i:i + 9] for i in range(0, 81, 9)]

    def options(self, r: int, c: int) -> set[int]:
        left = set(range(1, 10)) - set(self.grid[r])
        for k in range(9):
            left.discard(self.grid[k][c])
            left.discard(self.grid[r // 3 * 3 + k // 3][c // 3 * 3 + k % 3])
        return left

    def solve(self, blanks: list[tuple]) -> None:
        if not blanks:
            return
        r, c = blanks[0]
        for digit in sorted(self.options(r, c)):
            self.grid[r][c] = digit
            self.solve(blanks[1:])
            self.grid[r][c] = 0


game = Sudoku("..8.2.6.73654.7.192..5..3.41546.2.78...71.4357..9.4.2.8.....7925.72.6843.4.8.3.61")
game.solve([(r, c) for r in range(9) for c in range(9) if game.grid[r][c] == 0])
for line in game.grid:
    print(line)
