FIELD = ["....", ".#..", "...#", "#..."]
best = [[99] * 4 for _ in range(4)]
calls = 0


def spread(r: int, c: int, steps: int) -> None:
    global calls
    calls += 1
    best[r][c] = steps
    for nr, nc in ((r, c + 1), (r, c - 1), (r + 1, c), (r - 1, c)):
        if 0 <= nr < 4 and 0 <= nc < 4 and FIELD[nr][nc] == "." and steps + 1 < best[nr][nc]:
            spread(nr, nc, steps + 1)


spread(0, 0, 0)
print("to (2, 0):", best[2][0], "to (3, 3):", best[3][3])
print("calls:", calls)
