from __future__ import annotations

ROADS = {0: [1, 2, 4], 1: [0, 2, 3, 5], 2: [0, 1, 3], 3: [1, 2, 4], 4: [0, 3, 5], 5: [1, 4]}


def round_trip(path: list[int]) -> list[int] | None:
    if len(path) == len(ROADS):
        return path if path[0] in ROADS[path[-1]] else None
    for town in ROADS[path[-1]]:
        if town in path:
            continue
        path.append(town)
        trip = round_trip(path)
        if trip is not None:
            return trip
        path.pop()


print(round_trip([0]))
