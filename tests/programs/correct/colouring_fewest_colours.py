EARLIER = [[], [0], [0, 1], [0, 2], [0, 3], [0, 1, 4]]
tint = [0] * len(EARLIER)


def attempt(v: int, limit: int, highest: int) -> bool:
    if v == len(EARLIER):
        return True
    for c in range(1, limit + 1):
        tint[v] = c
        if all(tint[u] != c for u in EARLIER[v]) and attempt(v + 1, limit, max(highest, c)):
            return True
        if c > highest:
            break
    return False


k = 1
while not attempt(0, k, 0):
    k += 1
print(k, "colours:", tint)
