import copy


def deal(scores: list[int], teams: list[list[int]], fair: list) -> None:
    if not scores:
        if sum(teams[0]) == sum(teams[1]):
            snapshot = copy.copy(teams)
            fair.append(snapshot)
        return
    for team in teams:
        team.append(scores[0])
        deal(scores[1:], teams, fair)
        team.pop()


splits = []
deal([1, 2, 3, 4], [[], []], splits)
print(splits)
