def fits(k: int, row: int) -> bool:
    j = 1
    while j < k:
        if x[j] == row or abs(x[j] - row) == k - j:
            return False
        j += 1
    return True


def queens(k: int) -> None:
    for row in range(1, size + 1):
        if fits(k, row):
            x[k] = row
            if k == size:
                print("rows by column:", x[1:])
            else:
                queens(k + 1)


size = int(input("Enter the number of queens: "))
x = [0] * (size + 1)
queens(1)
