DIGITS = "1010255"
octets = []


def dots(at: int, depth: int) -> None:
    if depth == 4:
        if at == len(DIGITS):
            print(".".join(octets))
        return
    for end in range(at + 1, len(DIGITS) + 1):
        piece = DIGITS[at:end]
        if int(piece) > 255:
            return
        del octets[depth:]
        octets.append(piece)
        dots(end, depth + 1)
        if piece == "0":
            break


dots(0, 0)
