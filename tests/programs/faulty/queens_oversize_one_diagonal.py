n = 5
b = [[0] * 10 for _ in range(10)]


def ok(r: int, c: int) -> bool:
    for i in range(1, r):
        for j in range(1, n + 1):
            if b[i][j] and (j == c or (j - c) == r - i):
                return False
    return True


def fill_row(r: int) -> None:
    for c in range(1, n + 1):
        if ok(r, c):
            b[r][c] = 1
            if r == n:
                print([x.index(1) for x in b[1 : n + 1]])
            else:
                fill_row(r + 1)
            b[r][c] = 0


fill_row(1)
