table = [
    [9, 0, 6, 0, 0, 3, 0, 8, 2],
    [0, 8, 0, 6, 0, 0, 4, 9, 3],
    [4, 7, 3, 2, 0, 0, 0, 6, 0],
    [0, 0, 0, 9, 8, 0, 6, 0, 0],
    [0, 0, 0, 0, 6, 4, 1, 2, 0],
    [6, 1, 9, 0, 2, 0, 8, 4, 0],
    [0, 0, 5, 8, 0, 0, 0, 1, 0],
    [1, 9, 0, 7, 4, 0, 0, 5, 0],
    [3, 2, 0, 1, 0, 6, 0, 0, 8],
]


def possible(y: int, x: int, n: int) -> bool:
    for i in range(9):
        if n in (table[y][i], table[i][x], table[3 * (y // 3) + i // 3][3 * (x // 3) + i % 3]):
            return False
    return True


def work(index: int) -> bool:
    while index < 81 and table[index // 9][index % 9]:
        index += 1
    if index == 81:
        return True
    y, x = index // 9, index % 9
    for n in range(1, 9):
        if possible(y, x, n):
            table[y][x] = n
            if work(index + 1):
                return True
            table[y][x] = 0
    return False


print(table if work(0) else "I could not solve it")
