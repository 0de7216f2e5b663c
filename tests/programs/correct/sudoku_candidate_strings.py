from __future__ import annotations

cells = [(r, c) for r in range(4) for c in range(4)]
rivals = {
    a: [
        b
        for b in cells
        if a != b
        and (
            a[0] == b[0]
            or a[1] == b[1]
            or (a[0] // 2, a[1] // 2) == (b[0] // 2, b[1] // 2)
        )
    ]
    for a in cells
}


def settle(
    options: dict[tuple[int, int], str], cell: tuple[int, int], digit: str
) -> dict[tuple[int, int], str] | bool:
    options[cell] = digit
    for p in rivals[cell]:
        if digit in options[p]:
            options[p] = options[p].replace(digit, "")
            if not options[p]:
                return False
            if len(options[p]) == 1 and not settle(options, p, options[p]):
                return False
    return options


def complete(
    options: dict[tuple[int, int], str] | bool,
) -> dict[tuple[int, int], str] | bool:
    if options is False:
        return False
    if all(len(options[cell]) == 1 for cell in cells):
        return options
    _, cell = min(
        (len(options[cell]), cell) for cell in cells if len(options[cell]) > 1
    )
    for digit in options[cell]:
        r = complete(settle(options.copy(), cell, digit))
        if r:
            return r
    return False


v = {cell: "1234" for cell in cells}
for cell, digit in zip(cells, "12..34.........."):
    if digit != ".":
        settle(v, cell, digit)
print("".join(complete(v).values()))
