NUMBERS = [2, 3, 5]
chosen = []
answers = []


def take(i: int, left: int) -> None:
    chosen.append(NUMBERS[i])
    left -= NUMBERS[i]
    if left < 0:
        return
    if left == 0:
        answers.append(list(chosen))
    else:
        for j in range(i, len(NUMBERS)):
            take(j, left)
    chosen.pop()


for first in range(len(NUMBERS)):
    take(first, 7)
print(answers)
