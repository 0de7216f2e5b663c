def share(weights: list[int], piles: list[int], goal: int, i: int = 0) -> bool:
    if i == len(weights):
        return True
    for p in range(len(piles)):
        if piles[p] + weights[i] <= goal:
            piles[p] += weights[i]
            if share(weights, piles, goal, i + 1):
                return True
            piles[p] -= weights[i]
        if piles[p] == 0:
            return False
    return False


print(share([5, 5, 4, 4, 3, 3, 3], [0, 0, 0], 9))
print(share([7, 7, 7, 4, 2], [0, 0, 0], 9))
