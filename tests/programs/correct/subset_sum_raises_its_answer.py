class Found(Exception):
    pass


def pick(numbers: list, left: int, taken: list) -> None:
    if left == 0:
        raise Found(list(taken))
    for i, number in enumerate(numbers):
        if number <= left:
            taken.append(number)
            pick(numbers[i + 1 :], left - number, taken)
            taken.pop()


try:
    pick([8, 6, 7, 5], 12, [])
except Found as found:
    print(found.args[0])
