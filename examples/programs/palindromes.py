"""Every way to cut a word into pieces that read the same backwards."""

word = "banana"
pieces: list[str] = []
partitions: list[list[str]] = []


def cut(start: int) -> None:
    if start == len(word):
        partitions.append(pieces.copy())
        return
    for end in range(start + 1, len(word) + 1):
        piece = word[start:end]
        if piece == piece[::-1]:
            pieces.append(piece)
            cut(end)
            pieces.pop()


cut(0)
for partition in partitions:
    print(*partition)
