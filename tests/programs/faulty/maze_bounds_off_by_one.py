cave = [[0, 0, 1], [0, 1, 0], [0, 0, 0]]


def crawl(r: int, c: int) -> bool:
    if r < 0 or c < 0 or r > len(cave) or c >= len(cave[0]):
        return False
    if cave[r][c] != 0:
        return False
    cave[r][c] = 2
    if (r, c) == (1, 2):
        return True
    for dr, dc in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        if crawl(r + dr, c + dc):
            return True
    cave[r][c] = 0
    return False


print(crawl(0, 0), cave)
