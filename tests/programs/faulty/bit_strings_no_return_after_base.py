LENGTH = 3
bits = [0] * LENGTH


def no_adjacent_ones(i: int) -> None:
    if i == LENGTH:
        print(bits)
    for b in (0, 1):
        if b == 1 and i > 0 and bits[i - 1] == 1:
            continue
        bits[i] = b
        no_adjacent_ones(i + 1)


no_adjacent_ones(0)
