class Finder:
    def __init__(self, rows: list[str]) -> None:
        self.tiles = [list(row) for row in rows]

    def spell(self, r: int, c: int, word: str) -> bool:
        if self.tiles[r][c] != word[0]:
            return False
        if len(word) == 1:
            return True
        self.tiles[r][c] = "#"
        for nr, nc in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
            if 0 <= nr < 3 and 0 <= nc < 3 and self.spell(nr, nc, word[1:]):
                return True
        return False


finder = Finder(["eel", "rka", "iet"])
print(any(finder.spell(r, c, "eerie") for r in range(3) for c in range(3)))
