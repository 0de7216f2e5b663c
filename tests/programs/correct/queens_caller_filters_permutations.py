from collections.abc import Iterator


def perms(cur: list[int], n: int) -> Iterator[list[int]]:
    if len(cur) == n:
        yield cur
    for c in range(n):
        if c not in cur:
            yield from perms(cur + [c], n)


for p in perms([], 4):
    if (
        len({c + i for i, c in enumerate(p)})
        == 4
        == len({c - i for i, c in enumerate(p)})
    ):
        print(p)
