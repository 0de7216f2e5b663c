"""Every way to write some pairs of parentheses so that they balance."""

import sys

PAIRS = int(sys.argv[1]) if len(sys.argv) > 1 else 3


def extend(text: list[str], opened: int, closed: int) -> None:
    if closed == PAIRS:
        print("".join(text))
        return
    for bracket in "()":
        if bracket == "(" and opened == PAIRS:
            continue
        if bracket == ")" and closed == opened:
            continue
        text.append(bracket)
        extend(text, opened + (bracket == "("), closed + (bracket == ")"))
        text.pop()


extend([], 0, 0)
