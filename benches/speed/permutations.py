"""Every order of eight items, which takes 109,601 calls."""

path: list[int] = []
orders: list[list[int]] = []


def extend() -> None:
    if len(path) == 8:
        orders.append(path[:])
        return
    for item in range(8):
        if item not in path:
            path.append(item)
            extend()
            path.pop()


extend()
print(len(orders))
