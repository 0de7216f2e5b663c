def compatible(state: list[int], col: int) -> bool:
    for distance, other in enumerate(reversed(state), 1):
        return other != col and abs(other - col) != distance
    return True


def first_board(state: list[int], n: int) -> bool:
    if len(state) == n:
        return True
    for col in range(n):
        if compatible(state, col):
            state.append(col)
            if first_board(state, n):
                return True
            state.pop()
    return False


answer = []
first_board(answer, 6)
print(answer)
