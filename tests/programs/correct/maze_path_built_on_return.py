maze = [list(row) for row in ["S..#.", ".#.#.", ".#...", ".##.#", "..#.E"]]
route = []


def escape(r: int, c: int) -> bool:
    if not (0 <= r < 5 and 0 <= c < 5) or maze[r][c] in "#x":
        return False
    if maze[r][c] == "E":
        route.append((r, c))
        return True
    maze[r][c] = "x"
    if escape(r + 1, c) or escape(r, c + 1) or escape(r - 1, c) or escape(r, c - 1):
        route.insert(0, (r, c))
        return True
    return False


escape(0, 0)
print(route)
