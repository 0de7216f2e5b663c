from __future__ import annotations

g = {1: [2, 3], 2: [4], 3: [], 4: [], 5: []}
vis = set()


def dfs(u: int) -> bool | None:
    vis.add(u)
    if not g[u]:
        return True
    for v in g[u]:
        if v not in vis:
            dfs(v)


dfs(1)
print(vis)
