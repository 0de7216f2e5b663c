from __future__ import annotations


def visit(graph: dict[str, str], path: list[str]) -> list[str] | None:
    if len(path) == len(graph) and path[0] in graph[path[-1]]:
        return path + [path[0]]
    for node in graph[path[-1]]:
        if node not in path:
            visit(graph, path + [node])
    return None


towns = {"P": "QRT", "Q": "PRS", "R": "PQS", "S": "QRT", "T": "PS"}
print("cycle:", visit(towns, ["P"]))
