WORDS = ["a", "an", "ant", "nt", "the", "them", "hem", "he", "song"]


def split(text: str, at: int, words: list[str], tried: set[int]) -> bool:
    if at == len(text):
        return True
    if at in tried:
        return False
    tried.add(at)
    for w in WORDS:
        if text.startswith(w, at):
            words.append(w)
            if split(text, at + len(w), words, tried):
                return True
            words.pop()
    return False


for phrase in ("anthemsong", "anthemsung"):
    parts = []
    print(phrase, split(phrase, 0, parts, set()), parts)
