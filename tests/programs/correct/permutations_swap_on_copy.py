def factorial(n: int) -> int:
    return 1 if n < 2 else n * factorial(n - 1)


def arrange(a: list[int], k: int, out: list[list[int]]) -> None:
    if k == len(a) - 1:
        out.append(a)
        return
    for i in range(k, len(a)):
        a[k], a[i] = a[i], a[k]
        arrange(list(a), k + 1, out)


every = []
arrange([1, 2, 3, 4], 0, every)
print(every)
print(len(every), "of", factorial(4))
