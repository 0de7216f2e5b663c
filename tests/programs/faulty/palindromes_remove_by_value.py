def partitions(s: str) -> list[list[str]]:
    done = []

    def split(start: int, parts: list[str]) -> None:
        if start == len(s):
            done.append(parts[:])
            return
        for stop in range(start + 1, len(s) + 1):
            piece = s[start:stop]
            if piece == piece[::-1]:
                parts.append(piece)
                split(stop, parts)
                parts.remove(piece)

    split(0, [])
    return done


print(partitions("abaa"))
