def ways(coins: list[int], i: int, amount: int) -> int:
    if amount == 0:
        return 1
    if i == len(coins):
        return 0
    total = 0
    if coins[i] <= amount:
        ways(coins, i, amount - coins[i])
    total += ways(coins, i + 1, amount)
    return total


target = int(input("Change for: "))
print(ways([5, 2, 1], 0, target), "ways")
