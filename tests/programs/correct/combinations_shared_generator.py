from collections.abc import Iterator


def teams(names: list[str], size: int, start: int, team: list[str]) -> Iterator[list[str]]:
    if len(team) == size:
        yield team
        return
    for i in range(start, len(names)):
        team.append(names[i])
        yield from teams(names, size, i + 1, team)
        del team[-1]


for t in teams(["owl", "fox", "elk", "bee"], 2, 0, []):
    print(" & ".join(t))
