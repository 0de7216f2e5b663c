N = 4
rows = []


def peaceful() -> bool:
    for a in range(N):
        for b in range(a + 1, N):
            if abs(rows[a] - rows[b]) in (0, b - a):
                return False
    return True


def generate() -> None:
    if len(rows) == N:
        if peaceful():
            print(rows)
        return
    for col in range(N):
        rows.append(col)
        generate()
        rows.pop()


generate()
