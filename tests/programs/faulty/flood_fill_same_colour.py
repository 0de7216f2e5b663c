picture = [[1, 1, 0], [1, 0, 0], [2, 2, 0]]


def bucket(r: int, c: int, old: int, new: int) -> None:
    if r < 0 or r > 2 or c < 0 or c > 2:
        return
    if picture[r][c] != old:
        return
    picture[r][c] = new
    bucket(r - 1, c, old, new)
    bucket(r + 1, c, old, new)
    bucket(r, c - 1, old, new)
    bucket(r, c + 1, old, new)


bucket(0, 0, picture[0][0], 1)
print(picture)
