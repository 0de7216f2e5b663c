def wins(stones: int):
    for taken in (1, 2, 3):
        if taken > stones or wins(stones - taken):
            continue
        return True


print("first" if wins(8) else "second")
