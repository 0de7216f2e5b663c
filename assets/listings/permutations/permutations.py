"""Every order of some items. Prints one order a line.

Usage: python3 permutations.py ITEM...

The notes after two at signs are for the visualizer. To try a bug, swap a line that is noted
as faulty for the line above it that has the bug's name after a minus.
"""

import sys

items = sys.argv[1:]
n = len(items)
used: set[int] = set()
chosen: list[str] = []
found: list[list[str]] = []


def has_unused_twin(i: int) -> bool:
    """Equal items go in their order, so that no answer repeats."""
    return any(items[j] == items[i] and j not in used for j in range(i))


# @@ begin marks
def solve(place: int) -> None:
    if place == n:
        found.append(chosen.copy())  # @@ record -shared-solution
        # found.append(chosen)  @@ record +shared-solution faulty
        return
    for i in range(n):
        if i in used:  # @@ prune:used
            continue  # @@ prune:used
        if has_unused_twin(i):  # @@ prune:duplicate +twins
            continue  # @@ prune:duplicate +twins
        chosen.append(items[i])  # @@ choose
        used.add(i)  # @@ choose
        solve(place + 1)  # @@ explore
        chosen.pop()  # @@ unchoose
        used.remove(i)  # @@ unchoose -skip-undo
        # # missing: used.remove(i)  @@ unchoose +skip-undo faulty


# @@ end
solve(0)
for answer in found:
    print(*answer)
