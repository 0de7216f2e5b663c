from collections.abc import Iterator


def boards(n: int, cols: tuple) -> Iterator[tuple]:
    if len(cols) == n:
        yield cols
        return
    for c in range(n):
        if all(abs(c - q) not in (0, len(cols) - r) for r, q in enumerate(cols)):
            boards(n, cols + (c,))


found = list(boards(5, ()))
print(len(found), "boards", found)
