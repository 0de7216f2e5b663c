OPEN = [[1, 1, 1], [1, 0, 1], [1, 1, 1], [0, 1, 1]]
STEPS = {"D": (1, 0), "L": (0, -1), "R": (0, 1), "U": (-1, 0)}


def walk(r: int, c: int, seen: set, moves: str, out: list[str]) -> None:
    seen.add((r, c))
    if (r, c) == (3, 2):
        out.append(moves)
        return
    for letter, (dr, dc) in STEPS.items():
        nr, nc = r + dr, c + dc
        if 0 <= nr < 4 and 0 <= nc < 3 and OPEN[nr][nc] and (nr, nc) not in seen:
            walk(nr, nc, seen, moves + letter, out)
            seen.remove((nr, nc))


paths = []
walk(0, 0, set(), "", paths)
print(paths)
