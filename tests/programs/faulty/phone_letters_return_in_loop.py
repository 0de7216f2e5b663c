PAD = {"2": "abc", "3": "def", "4": "ghi", "5": "jkl", "6": "mno"}


def mnemonics(digits: str, prefix: str) -> list[str]:
    if not digits:
        return [prefix]
    words = []
    for letter in PAD[digits[0]]:
        words.extend(mnemonics(digits[1:], prefix + letter))
        return words


print(mnemonics("624", ""))
