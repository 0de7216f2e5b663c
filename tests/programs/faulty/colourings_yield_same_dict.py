from collections.abc import Iterator

CLASHES = {"art": ["bio"], "bio": ["art", "chem"], "chem": ["bio"]}


def timetables(exams: list[str], plan: dict[str, str]) -> Iterator[dict[str, str]]:
    if not exams:
        yield plan
        return
    for day in ("Mon", "Tue"):
        if all(plan.get(other) != day for other in CLASHES[exams[0]]):
            plan[exams[0]] = day
            yield from timetables(exams[1:], plan)
            plan.pop(exams[0])


print(list(timetables(list(CLASHES), {})))
