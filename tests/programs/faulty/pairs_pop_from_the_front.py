def pick(start: int, team: list, names: list) -> None:
    if len(team) == 2:
        print(team)
        return
    for i in range(start, len(names)):
        team.append(names[i])
        pick(i + 1, team, names)
        team.pop(0)


pick(0, [], ["w", "x", "y", "z"])
