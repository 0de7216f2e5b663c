nxt = {1: [2], 2: [3], 3: []}
path = []


def go(u: int) -> bool:
    if u == 9:
        return True
    for v in nxt[u]:
        path.append(v)
        ok = go(v)
        path.pop()
        return ok
    return False


print(go(1))
