WALLS = {(1, 1)}
visited = [[False] * 4 for _ in range(3)]
routes = []


def all_routes(r: int, c: int, trail: list[tuple]) -> None:
    if r < 0 or r > 2 or c < 0 or c > 3 or (r, c) in WALLS or visited[r][c]:
        return
    if (r, c) == (2, 3):
        routes.append(trail + [(r, c)])
        return
    visited[r][c] = True
    trail.append((r, c))
    all_routes(r + 1, c, trail)
    all_routes(r, c + 1, trail)
    all_routes(r - 1, c, trail)
    all_routes(r, c - 1, trail)
    trail.pop()


all_routes(0, 0, [])
print(len(routes), "routes")
