import sys

sys.setrecursionlimit(10**5)
it = iter(range(1500))


def drain() -> int:
    if next(it, None) is None:
        return 0
    return 1 + drain()


print(drain())
