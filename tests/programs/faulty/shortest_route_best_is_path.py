LINKS = {1: [2, 3], 2: [4], 3: [6], 4: [5], 5: [6], 6: []}
shortest = []
fewest = 99


def ride(stop: int, goal: int, path: list[int]) -> None:
    global shortest, fewest
    path.append(stop)
    if stop == goal and len(path) < fewest:
        fewest = len(path)
        shortest = path
    for following in LINKS[stop]:
        ride(following, goal, path)
    path.pop()


ride(1, 6, [])
print(fewest, "stops:", shortest)
