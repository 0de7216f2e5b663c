n = 5
pos = [0] * n


def safe(r: int, c: int) -> bool:
    for k in range(r):
        if pos[k] == c or abs(pos[k] - c) == r - k:
            return False
    return True


best = 999


def go(r: int, cost: int = 0) -> None:
    global best
    if cost >= best:
        return
    if r == n:
        best = cost
        return
    for c in range(n):
        if safe(r, c):
            pos[r] = c
            go(r + 1, cost + (r * 7 + c * c) % 11)
            pos[r] = 0


go(0)
print(best)
