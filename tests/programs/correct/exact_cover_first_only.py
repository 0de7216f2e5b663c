from collections.abc import Iterator

SHIFTS = {"A": {1, 2}, "B": {1, 4}, "C": {2, 3, 5}, "D": {3, 4}, "E": {5, 2}, "F": {6}, "G": {4, 5}}


def covers(needed: set[int], picked: list[str]) -> Iterator[list[str]]:
    if not needed:
        yield picked
    else:
        day = max(needed) if len(needed) == 6 else min(needed)
        for name, days in SHIFTS.items():
            if day in days and days <= needed:
                needed -= days
                picked.append(name)
                yield from covers(needed, picked)
                picked.pop()
                needed |= days


print(next(covers({1, 2, 3, 4, 5, 6}, [])))
