def mirrored(s: str) -> bool:
    if len(s) < 2:
        return True
    return s[0] == s[-1] and mirrored(s[1:-1])


def cut(text: str, pieces: list[str], results: list[list[str]]) -> list[list[str]]:
    if not text:
        results.append([*pieces])
    for end in range(1, len(text) + 1):
        if mirrored(text[:end]):
            pieces.append(text[:end])
            cut(text[end:], pieces, results)
            pieces.pop()
    return results


for split in cut("noonn", [], []):
    print("|".join(split))
