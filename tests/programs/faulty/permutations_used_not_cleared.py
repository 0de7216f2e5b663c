def anagrams(letters: str) -> list[str]:
    used = [False] * len(letters)
    word, out = [], []

    def build() -> None:
        if len(word) == len(letters):
            out.append("".join(word))
            return
        for i, ch in enumerate(letters):
            if not used[i]:
                used[i] = True
                word.append(ch)
                build()
                word.pop()

    build()
    return out


print(anagrams("tap"))
