"""Reads the source: its header, its recursive functions, and what each line may change."""

from __future__ import annotations

import ast
import builtins
import os
from collections import defaultdict, deque
from collections.abc import Iterator
from typing import Any

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
SCOPES = (*FUNCTIONS, ast.ClassDef, ast.Module)
CLAUSES = (ast.ExceptHandler, getattr(ast, "match_case", ast.ExceptHandler))
BUILT_IN_METHODS = {name for kind in (list, dict, set, str, deque) for name in dir(kind)}
READING_METHODS = {"get", "items", "keys", "values", "copy", *dir(str), *dir(frozenset)}
READING_FUNCTIONS = set(dir(builtins)) - {"setattr", "delattr", "exec", "eval", "map"}
RETURNS = {"True": "true", "False": "false", "None": "null", "0": "zero", "1": "one"}
JUMPS = {
    ast.Break: "break",
    ast.Continue: "continue",
    ast.Global: "declaration",
    ast.Nonlocal: "declaration",
}
ANY_NAME = "*"


class Outline:
    def __init__(self, source: str, path: str, wanted: str) -> None:
        self.source = source
        tree = ast.parse(source, path)
        self.code = compile(tree, path, "exec", dont_inherit=True)
        self.parent: dict[ast.AST, ast.AST] = {}
        self.scope: dict[ast.AST, Any] = {}  # The function, class or module around a node.
        self.line: dict[ast.AST, int] = {}  # The first line of a node's statement.
        self.first_line: dict[int, int] = {}  # The same, for a line.
        self.definitions: dict[str, list[Any]] = defaultdict(list)
        self.variables: set[tuple[ast.AST, str]] = set()  # Each with its scope.
        self.imported: set[str] = set()
        self.declared: set[str] = set()
        for parent in ast.walk(tree):
            for node in ast.iter_child_nodes(parent):
                self.index(node, parent)
        nodes = sorted(self.line, key=self.line.__getitem__)
        self.functions = [node for node in nodes if isinstance(node, FUNCTIONS)]
        calls = [node for node in nodes if isinstance(node, ast.Call)]
        self.recorded = self.choose(calls, wanted)

        # What the tracer asks of a line, so that it compares no more than it must.
        self.mentions: dict[int, set[str]] = defaultdict(set)
        self.appended: dict[int, set[str]] = defaultdict(set)  # As in `name.append`.
        self.binding: set[int] = set()  # Lines that may change a local variable.
        self.changing: set[int] = set()  # Lines that may change anything else.
        for node in nodes:
            self.note_effects(node)
        self.loops = {self.line[n] for n in nodes if isinstance(n, (ast.For, ast.While))}
        # The lines that return a value, and whether that is all they can do.
        self.returns = {
            self.first_line[n.lineno]: self.line.get(self.parent[n]) != n.lineno
            for n in nodes
            if isinstance(n, ast.Return) and n.value
        }

        yields = (ast.Yield, ast.YieldFrom)
        generators = {self.scope[node] for node in nodes if isinstance(node, yields)}
        self.header = {
            "recording": 1,
            "file": os.path.basename(path),
            "language": "python",
            "source": source,
            "functions": [
                {"name": node.name, "line": node.lineno, "last": node.end_lineno}
                | ({"yields": True} if node in generators else {})
                for node in self.functions
            ],
            "statements": [
                {"line": self.line[node], **entry}
                for node in nodes
                if (entry := self.describe(node))
            ],
            "calls": [
                {"line": self.line[call], "to": to, "result": self.result(call)}
                for call in calls
                for function in self.resolve(call.func)
                if (to := self.recorded.get(key(function))) is not None
            ],
        }

    def index(self, node: Any, parent: ast.AST) -> None:
        if isinstance(node, ast.expr_context):  # All names share these few nodes.
            return
        self.parent[node] = parent
        self.scope[node] = parent if isinstance(parent, SCOPES) else self.scope[parent]
        if isinstance(node, (ast.stmt, *CLAUSES)):
            line = getattr(node, "pattern", node).lineno
        else:
            line = self.line[parent]
        self.line[node] = line
        self.first_line.setdefault(getattr(node, "lineno", line), line)
        if isinstance(node, ast.expr):
            self.first_line.setdefault(node.end_lineno or line, line)
        if isinstance(node, (*FUNCTIONS, ast.ClassDef)):
            self.definitions[node.name].append(node)
        elif isinstance(node, ast.arg):
            self.variables.add((self.scope[node], node.arg))
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            self.variables.add((self.scope[node], node.id))
        elif isinstance(node, ast.alias):
            self.imported.add(node.asname or node.name)
        elif isinstance(node, (ast.Global, ast.Nonlocal)):
            self.declared.update(node.names)

    def scopes_around(self, node: ast.AST) -> Iterator[Any]:
        while node in self.scope:
            node = self.scope[node]
            yield node

    def resolve(self, callee: ast.AST) -> list[Any]:
        """The functions and classes of this file that an expression may stand for."""
        if isinstance(callee, ast.Name):
            for scope in self.scopes_around(callee):
                if not isinstance(scope, ast.ClassDef):
                    named = self.definitions[callee.id]
                    found = [node for node in named if self.scope[node] is scope]
                    if found or (scope, callee.id) in self.variables:
                        return found
        if not isinstance(callee, ast.Attribute):
            return []
        named = self.definitions[callee.attr]
        methods = [node for node in named if isinstance(self.scope[node], ast.ClassDef)]
        receiver = ast.unparse(callee.value) if methods else ""
        owners = self.definitions[receiver]
        if receiver in ("self", "cls"):
            owners = list(self.scopes_around(callee))
        if owners:  # A method that the class itself lacks is inherited.
            return [node for node in methods if self.scope[node] in owners] or methods
        # `self.items.pop()` in a method named `pop` is far more often a list's.
        foreign = receiver in self.imported or receiver.startswith("super(")
        return [] if foreign or callee.attr in BUILT_IN_METHODS else methods

    def choose(self, calls: list[ast.Call], wanted: str) -> dict[tuple[int, str], int]:
        """The functions to record, each with its position among all functions."""
        callees: dict[ast.AST, set[ast.AST]] = defaultdict(set)
        for call in calls:  # A function passed on, as in `map(solve, …)`, gets called too.
            passed = [*call.args, *(keyword.value for keyword in call.keywords)]
            for callee in [call.func, *(n for n in passed if isinstance(n, ast.Name))]:
                callees[self.scope[call]].update(self.resolve(callee))
        reach = {function: set(callees[function]) for function in self.functions}
        for middle in self.functions:  # Warshall's transitive closure.
            for reached in reach.values():
                if middle in reached:
                    reached |= reach[middle]
        chosen = {f for f in self.functions if f in reach[f]}
        if wanted:
            named = {f for f in self.functions if f.name == wanted}
            cycle = {f for f in chosen for g in named if f in reach[g] and g in reach[f]}
            chosen = named | cycle
        return {key(f): at for at, f in enumerate(self.functions) if f in chosen}

    def note_effects(self, node: Any) -> None:
        line = self.first_line.get(self.line[node], 0)
        stores = isinstance(getattr(node, "ctx", None), (ast.Store, ast.Del))
        changes = isinstance(node, ast.AugAssign)
        appends = getattr(self.parent[node], "attr", "") == "append"
        names = self.appended[line] if appends else self.mentions[line]
        if isinstance(node, ast.Name):
            names.add(node.id)
            changes = stores and node.id in self.declared
        elif isinstance(node, ast.Attribute):
            names.add(node.attr)
            changes = stores
        elif isinstance(node, ast.Subscript):  # Reading a defaultdict may add to it.
            changes = stores or "defaultdict" in self.source
        elif isinstance(node, ast.Call) and not self.resolve(node.func):
            # The file's own functions are left out, as the tracer sees them run.
            if isinstance(node.func, ast.Attribute):
                changes = node.func.attr not in READING_METHODS
            elif (name := getattr(node.func, "id", "")) not in READING_FUNCTIONS:
                changes = True
                if name not in self.imported:  # Such as `add`, after `add = seen.add`.
                    self.mentions[line].add(ANY_NAME)
        if changes:
            self.changing.add(line)
        if stores or isinstance(node, (*SCOPES, *CLAUSES, ast.alias)):
            self.binding.add(line)

    def describe(self, node: ast.AST) -> dict[str, object]:
        if isinstance(node, ast.Return):
            value = RETURNS.get(self.text(node.value), "other") if node.value else "nothing"
            return {"kind": "return", "value": value}
        if isinstance(node, ast.If):
            kind, text = "test", self.text(node.test)
        elif isinstance(node, ast.While):
            kind, text = "loop", f"while {self.text(node.test)}"
        elif isinstance(node, ast.For):
            kind, text = ("loop", f"for {self.text(node.target)} in {self.text(node.iter)}")
        else:
            return {"kind": JUMPS[type(node)]} if type(node) in JUMPS else {}
        body, last = node.body[0].lineno, node.body[-1].end_lineno
        return {"kind": kind, "text": text, "body": body, "last": last}

    def text(self, node: ast.expr) -> str:
        text = ast.get_source_segment(self.source, node) or ""
        if "#" in text and "\n" in text:  # On one line, a comment would swallow the rest.
            text = ast.unparse(node)
        return " ".join(text.replace("\\\n", " ").split())

    def result(self, call: ast.Call) -> str:
        parent = self.parent[call]
        if isinstance(parent, (ast.Return, ast.YieldFrom)):
            return "returned"
        return "dropped" if isinstance(parent, ast.Expr) else "used"


def key(definition: Any) -> tuple[int, str]:
    """The first line and the name of a function, as its code object gives them."""
    return [*definition.decorator_list, definition][0].lineno, definition.name
