"""Four queens have two solutions. Why does this find none?"""

N = 4
board = [["."] * N for _ in range(N)]
cols: set[int] = set()
ups: set[int] = set()
downs: set[int] = set()


def solve(row: int) -> None:
    if row == N:
        print(*map("".join, board))
        return
    for col in range(N):
        up, down = row + col, row - col
        if col in cols or up in ups or down in downs:
            continue
        board[row][col] = "Q"
        cols.add(col)
        ups.add(up)
        downs.add(down)
        solve(row + 1)
        board[row][col] = "."
        ups.remove(up)
        downs.remove(down)


solve(0)
