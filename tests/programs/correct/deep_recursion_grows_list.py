import sys

sys.setrecursionlimit(5000)
path = []


def done() -> bool:
    return len(path) == 1500


def go() -> None:
    if done():
        return
    path.append(1)
    go()


go()
print(len(path))
