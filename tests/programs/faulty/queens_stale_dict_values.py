column_of = {}


def fits(row: int, col: int) -> bool:
    if col in column_of.values():
        return False
    for above in range(1, row):
        if column_of[above] == col or abs(column_of[above] - col) == abs(above - row):
            return False
    return True


def fill_row(row: int, n: int) -> None:
    for col in range(1, n + 1):
        if fits(row, col):
            column_of[row] = col
            if row == n:
                print(list(column_of.values()))
            else:
                fill_row(row + 1, n)


fill_row(1, 5)
