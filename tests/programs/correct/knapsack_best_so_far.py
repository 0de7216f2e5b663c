class Packer:
    def __init__(self, items: list[tuple], room: int) -> None:
        self.items = items
        self.room = room
        self.bag = []
        self.best_value = 0
        self.best_bag = []

    def pack(self, i: int, value: int) -> None:
        if value > self.best_value:
            self.best_value = value
            self.best_bag[:] = self.bag
        if value + sum(item[2] for item in self.items[i:]) <= self.best_value:
            return
        name, weight, worth = self.items[i]
        if weight <= self.room:
            self.room -= weight
            self.bag.append(name)
            self.pack(i + 1, value + worth)
            self.bag.pop()
            self.room += weight
        self.pack(i + 1, value)


packer = Packer([("tent", 6, 8), ("stove", 4, 6), ("rope", 3, 5), ("lamp", 2, 4), ("map", 1, 1)], 9)
packer.pack(0, 0)
print(packer.best_value, packer.best_bag)
