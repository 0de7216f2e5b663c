MOVES = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]


def tour(path: list[tuple], rows: int, cols: int) -> bool:
    if len(path) == rows * cols:
        return True
    r, c = path[-1]
    for dr, dc in MOVES:
        square = (r + dr, c + dc)
        if square[0] in range(rows) and square[1] in range(cols) and square not in path:
            path.append(square)
            if tour(path, rows, cols):
                break
            path.pop()
    else:
        return False


squares = [(0, 0)]
if tour(squares, 3, 4):
    print(squares)
else:
    print("no tour")
