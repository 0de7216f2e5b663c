def contains(grid: list[list[str]], word: str) -> bool:
    def trace(r: int, c: int, k: int) -> bool:
        if k == len(word):
            return True
        if r not in range(3) or c not in range(3) or grid[r][c] != word[k]:
            return False
        grid[r][c] = "*"
        try:
            return any(trace(r + dr, c + dc, k + 1) for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)))
        finally:
            grid[r][c] = word[k]

    return any(trace(r, c, 0) for r in range(3) for c in range(3))


letters = [list("tes"), list("eet"), list("nra")]
for w in ("teen", "tease", "star", "tests"):
    print(w, contains(letters, w))
