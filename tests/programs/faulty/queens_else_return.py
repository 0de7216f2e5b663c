n = int(input("N = "))
queens = []


def clash(col: int) -> bool:
    row = len(queens)
    return any(q == col or abs(q - col) == row - r for r, q in enumerate(queens))


def solve() -> bool:
    if len(queens) == n:
        return True
    for col in range(n):
        if not clash(col):
            queens.append(col)
            if solve():
                return True
            queens.pop()
        else:
            return False
    return False


print(solve(), queens)
