def power_set(items: list[int], i: int, bag: list[int]) -> None:
    if i == len(items):
        print(bag)
        return
    bag.append(items[i])
    power_set(items, i + 1, bag)
    bag = bag[:-1]
    power_set(items, i + 1, bag)


power_set([3, 5, 8], 0, [])
