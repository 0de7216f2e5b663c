def tilings(floor: list[list[bool]]) -> int:
    height, width = len(floor), len(floor[0])
    for r in range(height):
        for c in range(width):
            if floor[r][c]:
                continue
            ways = 0
            for r2, c2 in ((r, c + 1), (r + 1, c)):
                if r2 < height and c2 < width and not floor[r2][c2]:
                    floor[r][c] = floor[r2][c2] = True
                    ways += tilings(floor)
                    floor[r][c] = floor[r2][c2] = False
            return ways
    return 1


print(tilings([[False] * 4 for _ in range(3)]))
