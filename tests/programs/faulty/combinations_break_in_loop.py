def choose(n: int, k: int) -> list[list[int]]:
    result = []
    current = []

    def step(low: int) -> None:
        if len(current) == k:
            result.append(current[:])
            return
        for value in range(low, n + 1):
            current.append(value)
            step(value + 1)
            current.pop()
            if n - value < k - len(current):
                print("too few numbers after", value)
            break

    step(1)
    return result


print(choose(5, 3))
