class Solved(Exception):
    pass


TEXT = "9.6..3.82.8.6..4934732...6....98.6......6412.619.2.84...58...1.19.74..5.32.1.6..8"
cells = [0 if ch == "." else int(ch) for ch in TEXT]
PEERS = [
    [j for j in range(81) if j // 9 == i // 9 or j % 9 == i % 9 or (j // 27, j % 9 // 3) == (i // 27, i % 9 // 3)]
    for i in range(81)
]


def search() -> None:
    best, best_options = -1, set(range(10))
    for i in range(81):
        if cells[i] == 0:
            options = set(range(1, 10))
            for j in PEERS[i]:
                options.discard(cells[j])
            if len(options) < len(best_options):
                best, best_options = i, options
    if best < 0:
        raise Solved
    for digit in sorted(best_options):
        cells[best] = digit
        search()
        cells[best] = 0


try:
    search()
    print("impossible")
except Solved:
    for start in range(0, 81, 9):
        print(cells[start:start + 9])
