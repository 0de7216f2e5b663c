MAZE = ["..#.", ".#..", "....", ".##."]


def explore(r: int, c: int, seen: set) -> bool:
    print("visiting", r, c)
    if (r, c) == (3, 3):
        return True
    seen.add((r, c))
    for nr, nc in [(r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)]:
        if 0 <= nr < 4 and 0 <= nc < 4 and MAZE[nr][nc] == "." and (nr, nc) not in seen:
            return explore(nr, nc, seen)
    return False


print("way out:", explore(0, 0, set()))
