WEIGHTS = [5, 4, 3, 2]
PRICES = [6, 7, 5, 4]
LIMIT = 9
bag = []
load = 0
best = 0


def steal(start: int) -> None:
    global load, best
    best = max(best, sum(PRICES[i] for i in bag))
    for i in range(start, len(WEIGHTS)):
        if load + WEIGHTS[i] <= LIMIT:
            bag.append(i)
            load += WEIGHTS[i]
            steal(i + 1)
            bag.pop()


steal(0)
print("best haul:", best)
