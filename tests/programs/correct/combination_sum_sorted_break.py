def ways_to_pay(coins: list[int], amount: int) -> list[tuple]:
    coins.sort()
    ways, purse = [], []
    paid = 0

    def pay(first: int) -> None:
        nonlocal paid
        if paid == amount:
            ways.append(tuple(purse))
            return
        for i in range(first, len(coins)):
            if paid + coins[i] > amount:
                break
            paid += coins[i]
            purse.append(coins[i])
            pay(i)
            paid -= purse.pop()

    pay(0)
    return ways


print(ways_to_pay([7, 3, 5, 4], int(input("Amount? "))))
