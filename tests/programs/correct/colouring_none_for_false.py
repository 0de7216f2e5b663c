from __future__ import annotations

BORDERS = {"a": "cd", "b": "ef", "c": "ade", "d": "ace", "e": "bcdf", "f": "be"}
REGIONS = sorted(BORDERS)
paint = {}


def colour(i: int) -> bool | None:
    if i == len(REGIONS):
        return True
    region = REGIONS[i]
    for shade in ("red", "green", "blue"):
        if shade not in [paint.get(other) for other in BORDERS[region]]:
            paint[region] = shade
            if colour(i + 1):
                return True
            del paint[region]


if colour(0):
    print(paint)
else:
    print("three colours are too few")
