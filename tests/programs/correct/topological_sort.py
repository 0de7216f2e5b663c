NEEDS = {"serve": ["ice", "bake"], "ice": ["bake", "shop"], "bake": ["mix", "heat"], "mix": ["shop"], "heat": [], "shop": []}
seen, active, order = set(), set(), []


def schedule(task: str) -> bool:
    if task in active:
        return False
    if task in seen:
        return True
    seen.add(task)
    active.add(task)
    for earlier in NEEDS[task]:
        if not schedule(earlier):
            return False
    active.remove(task)
    order.append(task)
    return True


print(order if all(schedule(t) for t in NEEDS) else "the tasks form a cycle")
