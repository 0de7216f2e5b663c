from __future__ import annotations

from copy import deepcopy


def cand(g: list[list[int]], r: int, c: int) -> set[int]:
    s = {1, 2, 3, 4} - set(g[r]) - {g[i][c] for i in range(4)}
    return s - {g[r // 2 * 2 + i][c // 2 * 2 + j] for i in (0, 1) for j in (0, 1)}


def solve(g: list[list[int]]) -> list[list[int]] | None:
    changed = True
    while changed:
        changed = False
        for r in range(4):
            for c in range(4):
                if g[r][c] == 0:
                    s = cand(g, r, c)
                    if not s:
                        return None
                    if len(s) == 1:
                        g[r][c] = s.pop()
                        changed = True
    todo = [(r, c) for r in range(4) for c in range(4) if g[r][c] == 0]
    if not todo:
        return g
    r, c = todo[0]
    for v in cand(g, r, c):
        h = deepcopy(g)
        h[r][c] = v
        res = solve(h)
        if res:
            return res


print(
    solve(
        [
            [1, 2, 0, 0],
            [3, 4, 0, 0],
            [0, 0, 0, 0],
            [0, 0, 0, 0],
        ]
    )
)
