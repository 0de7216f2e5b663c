PAIRS = 3
buffer = [" "] * (2 * PAIRS)


def write(opened: int, closed: int) -> None:
    if closed == PAIRS:
        print("".join(buffer))
    if opened < PAIRS:
        buffer[opened + closed] = "("
        write(opened + 1, closed)
    if closed < opened:
        buffer[opened + closed] = ")"
        write(opened, closed + 1)


write(0, 0)
