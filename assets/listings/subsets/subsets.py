"""Every subset of some items, from two trees. Prints one subset a line.

Usage: python3 subsets.py later|binary ITEM...   (equal items side by side)

The notes after two at signs are for the visualizer. To try a bug, swap a line that is noted
as faulty for the line above it that has the bug's name after a minus.
"""

import sys

form, *items = sys.argv[1:]
n = len(items)
chosen: list[str] = []
found: list[list[str]] = []


def adding_later_items() -> None:
    # @@ begin later
    def solve(start: int) -> None:
        found.append(chosen.copy())  # @@ record -shared-solution
        # found.append(chosen)  @@ record +shared-solution faulty
        for i in range(start, n):
            if i > start and items[i] == items[i - 1]:  # @@ prune +twins
                continue  # @@ prune +twins
            chosen.append(items[i])  # @@ choose
            solve(i + 1)  # @@ explore
            chosen.pop()  # @@ unchoose -skip-undo
            # # missing: chosen.pop()  @@ unchoose +skip-undo faulty

    # @@ end
    solve(0)


def taking_or_leaving() -> None:
    left_out: list[str | None] = [None] * (n + 1)

    # @@ begin binary
    def solve(i: int) -> None:
        if i == n:
            found.append(chosen.copy())  # @@ record -shared-solution
            # found.append(chosen)  @@ record +shared-solution faulty
            return
        for take in (True, False):
            if take and left_out[i] == items[i]:  # @@ prune +twins
                continue  # @@ prune +twins
            left_out[i + 1] = None if take else items[i]  # @@ +twins
            if take:  # @@ choose
                chosen.append(items[i])  # @@ choose
            solve(i + 1)  # @@ explore
            if take:  # @@ unchoose
                chosen.pop()  # @@ unchoose -skip-undo
                # pass  # missing: chosen.pop()  @@ unchoose +skip-undo faulty

    # @@ end
    solve(0)


if form == "binary":
    taking_or_leaving()
else:
    adding_later_items()
for answer in found:
    print(*answer)
