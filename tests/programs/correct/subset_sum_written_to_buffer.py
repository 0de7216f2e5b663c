from __future__ import annotations

import io

buf = io.StringIO()


def sub(a: list[int], i: int, t: int, cur: list[int]) -> bool | None:
    if t == 0:
        buf.write(str(cur))
        return True
    if i == len(a):
        return False
    cur.append(a[i])
    sub(a, i + 1, t - a[i], cur)
    cur.pop()
    sub(a, i + 1, t, cur)


sub([1, 2, 3, 4], 0, 5, [])
print(buf.getvalue())
