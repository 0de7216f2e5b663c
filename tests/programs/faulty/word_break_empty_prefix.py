WORDS = {"", "in", "to", "into", "inn", "ton", "tone", "one"}


def sentences(text: str, so_far: list[str]) -> None:
    if not text:
        print(" ".join(so_far))
        return
    for cut in range(len(text) + 1):
        head = text[:cut]
        if head in WORDS:
            so_far.append(head)
            sentences(text[cut:], so_far)
            so_far.pop()


sentences("intoone", [])
