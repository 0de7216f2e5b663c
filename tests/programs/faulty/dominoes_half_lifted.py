WIDTH, HEIGHT = 4, 2
floor = ["."] * (WIDTH * HEIGHT)


def lay(a: int, b: int, mark: str) -> None:
    floor[a] = mark
    floor[b] = mark


def lift(a: int, b: int) -> None:
    floor[a] = "."


def tile() -> None:
    if "." not in floor:
        print("".join(floor[:WIDTH]), "".join(floor[WIDTH:]))
        return
    a = floor.index(".")
    for b, mark in ((a + 1, "="), (a + WIDTH, "|")):
        if b < len(floor) and floor[b] == "." and (mark == "|" or b % WIDTH):
            lay(a, b, mark)
            tile()
            lift(a, b)


tile()
