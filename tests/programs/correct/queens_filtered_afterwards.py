def valid(q: list[int]) -> bool:
    return all(
        q[i] != q[j] and abs(q[i] - q[j]) != j - i
        for i in range(4)
        for j in range(i + 1, 4)
    )


def count(q: list[int]) -> None:
    if len(q) == 4:
        every.append(q)
        return
    for c in range(4):
        count(q + [c])


every = []
count([])
print([q for q in every if valid(q)])
