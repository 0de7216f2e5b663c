EDGES = [(0, 1), (1, 2), (2, 3), (3, 4), (4, 0)]


def can_use(colours: list[int], v: int, c: int) -> bool:
    return not any((a == v and colours[b] == c) or (b == v and colours[a] == c) for a, b in EDGES)


def colour_from(colours: list[int], v: int, m: int) -> bool:
    if v == len(colours):
        return True
    for c in range(1, m + 1):
        if can_use(colours, v, c):
            colours[v] = c
            if colour_from(colours, v + 1, m):
                return True
            colours[v] = 0
        return False


assigned = [0] * 5
print("3-colourable:", colour_from(assigned, 0, 3), assigned)
