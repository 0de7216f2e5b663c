def breakable(text: str, words: set[str]) -> bool:
    if text == "":
        return True
    ok = False
    for end in range(1, len(text) + 1):
        if text[:end] in words:
            ok = breakable(text[end:], words)
    return ok


vocabulary = {"sea", "seas", "shell", "he", "shop"}
print(breakable("seashellshop", vocabulary))
