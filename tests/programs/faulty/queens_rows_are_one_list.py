SIZE = 6


def unattacked(squares: list[list[int]], rank: int, file: int) -> bool:
    for i in range(file):
        if squares[rank][i] == 1:
            return False
    for i, j in zip(range(rank, -1, -1), range(file, -1, -1)):
        if squares[i][j] == 1:
            return False
    for i, j in zip(range(rank, SIZE, 1), range(file, -1, -1)):
        if squares[i][j] == 1:
            return False
    return True


def fill_from(squares: list[list[int]], file: int) -> bool:
    if file >= SIZE:
        return True
    for i in range(SIZE):
        if unattacked(squares, i, file):
            squares[i][file] = 1
            if fill_from(squares, file + 1) == True:
                return True
            squares[i][file] = 0
    return False


def main() -> bool:
    squares = [[0] * SIZE] * SIZE
    if fill_from(squares, 0) == False:
        print("no placement")
        return False
    print(squares)
    return True


main()
