ITEMS = ["pen", "ink", "pad"]
take = [False] * len(ITEMS)


def decide(i: int) -> None:
    print("  " * i + f"decide({i})")
    if i == len(ITEMS):
        print("  " * i + "->", [item for item, t in zip(ITEMS, take) if t])
    else:
        take[i] = False
        decide(i + 1)
        take[i] = True
        decide(i + 1)


decide(0)
