def orders(pool: list[str]) -> list[list[str]]:
    if not pool:
        return [[]]
    result = []
    for i in range(len(pool)):
        item = pool.pop(i)
        for tail in orders(pool):
            tail.insert(0, item)
            result.append(tail)
        pool.insert(i, item)
    return result


for order in orders(["x", "y", "z"]):
    print(order)
