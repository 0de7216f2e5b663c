LETTERS = "TOG"
value = {}
free = [True] * 10


def assign(k: int) -> bool:
    if k == len(LETTERS):
        t, o, g = value["T"], value["O"], value["G"]
        return t > 0 and g > 0 and 3 * (10 * t + o) == 10 * g + o
    for digit in range(10):
        if free[digit]:
            free[digit] = False
            value[LETTERS[k]] = digit
            if assign(k + 1):
                return True
            free[digit] = True
    return False


print("TO + TO + TO = GO")
print(value if assign(0) else "no answer")
