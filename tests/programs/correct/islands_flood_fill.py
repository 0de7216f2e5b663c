sea = [list(row) for row in ["##..#", "##..#", "..#..", "#..##"]]


def sink(r: int, c: int) -> int:
    if r < 0 or c < 0 or r >= len(sea) or c >= len(sea[0]) or sea[r][c] != "#":
        return 0
    sea[r][c] = "."
    return 1 + sum(sink(r + dr, c + dc) for dr, dc in [(1, 0), (-1, 0), (0, 1), (0, -1)])


sizes = []
for i in range(len(sea)):
    for j in range(len(sea[0])):
        if sea[i][j] == "#":
            sizes.append(sink(i, j))
print(len(sizes), "islands of sizes", sizes)
