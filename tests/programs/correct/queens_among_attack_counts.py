n = 5
g = [[0] * n for _ in range(n)]
ans = 0


def mark(r: int, c: int, d: int) -> None:
    for i in range(r + 1, n):
        g[i][c] += d
        if c - (i - r) >= 0:
            g[i][c - (i - r)] += d
        if c + (i - r) < n:
            g[i][c + (i - r)] += d


def dfs(r: int) -> None:
    global ans
    if r == n:
        ans += 1
        return
    for c in range(n):
        if g[r][c] == 0:
            g[r][c] = -1
            mark(r, c, 1)
            dfs(r + 1)
            mark(r, c, -1)
            g[r][c] = 0


dfs(0)
print(ans)
