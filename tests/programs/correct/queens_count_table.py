def count(full: int, down: int, left: int, right: int) -> int:
    if down == full:
        return 1
    total = 0
    options = full & ~(down | left | right)
    while options:
        bit = options & -options
        options ^= bit
        total += count(full, down | bit, (left | bit) << 1, (right | bit) >> 1)
    return total


for n in range(1, 7):
    print(n, count((1 << n) - 1, 0, 0, 0))
