"""Watches containers, and writes how they differ from when they were last seen.

Entries are compared by identity. That is quick, tells True from 1, and runs none of the
program's own code.
"""

from __future__ import annotations

import math
from array import array
from collections import deque
from collections.abc import Iterable
from enum import Enum
from functools import cache
from itertools import islice
from operator import is_
from types import MemberDescriptorType
from typing import Any

from .channel import Channel, to_json
from .outline import ANY_NAME

SCALARS = {int, float, str, bool, type(None)}
KINDS: dict[type, str] = {
    **dict.fromkeys([list, deque, bytearray, array], "list"),
    set: "set",
    dict: "map",
    tuple: "tuple",
    frozenset: "tuple",
}
PRINTABLE = {"range", "bytes", "complex", "Fraction", "Decimal"}
DEEPEST_TUPLE = 16

# Comparing is paid for in entries, out of a credit that each comparison tops up. This
# keeps a short run exact and a long one linear: while in debt, we look at only so many
# containers, and of a large one only at its end.
FIRST_CREDIT, INCOME, COST_OF_CONTAINER = 20_000_000, 200, 50
MANY, LARGE = 200, 1000


@cache
def classify(cls: type) -> tuple[str, Any]:
    """How a type is recorded, and the built-in type through which to read it."""
    for base, kind in KINDS.items():
        if issubclass(cls, base):
            return kind, base
    if (cls.__module__, cls.__name__) == ("numpy", "ndarray"):
        return "list", None
    if cls.__module__ == "__main__" and not issubclass(cls, (Enum, type, *SCALARS)):
        return "object", object
    return "other", None


def attributes(instance: object) -> dict[str, object]:
    found = {}
    for cls in type(instance).__mro__[:-1]:
        for name, slot in vars(cls).items():
            if name == "__dict__":
                found.update(slot.__get__(instance))
            elif type(slot) is MemberDescriptorType:
                try:
                    found[name] = slot.__get__(instance)
                except AttributeError:  # The slot is not yet filled.
                    continue
    return found


def identity(value: Any) -> object:
    """Like `id`, but numpy makes a new view of a row each time that it is asked."""
    cls: type = type(value)
    if classify(cls) == ("list", None):
        return value.ctypes.data, value.shape, value.strides
    return id(value)


def same(old: list[Any], new: list[Any]) -> bool:
    return len(old) == len(new) and all(map(is_, old, new))


class Watch:
    """A container as it was last written. Holding it keeps its `id` from being reused."""

    __slots__ = ("base", "keys", "kind", "number", "target", "values")

    def __init__(self, number: int, target: Any, kind: str, base: Any) -> None:
        self.number, self.target, self.kind, self.base = number, target, kind, base
        self.keys, self.values = self.read()

    def read(self) -> tuple[list[Any], list[Any]]:
        target = self.target
        if self.base is None:  # A numpy array.
            return [], list(target) if target.ndim > 1 else target.ravel().tolist()
        if self.kind == "list":
            return [], list(self.base.__iter__(target))
        if self.kind == "set":
            return (keys := list(set.__iter__(target))), [True] * len(keys)
        if self.kind == "object":
            target = attributes(target)
        return list(dict.keys(target)), list(dict.values(target))


class Heap:
    def __init__(self, channel: Channel) -> None:
        self.channel = channel
        self.watches: dict[object, Watch] = {}
        self.unwritten: deque[Watch] = deque()
        self.count = 0
        self.credit = FIRST_CREDIT

    def watch(self, target: object, kind: str, base: Any) -> Watch:
        self.unwritten.append(Watch(self.count, target, kind, base))
        self.count += 1
        return self.unwritten[-1]

    def encode(self, value: Any, depth: int = 0) -> str:
        """A value as JSON. A container seen for the first time waits for `write_new`."""
        cls: type = type(value)
        if cls is int and value.bit_length() < 64:
            return str(value)
        if cls is bool or value is None:
            return "null" if value is None else "true" if value else "false"
        if cls is str or (cls is float and math.isfinite(value)):
            return to_json(value)
        kind, base = classify(cls)
        if kind == "tuple" and depth < DEEPEST_TUPLE:
            parts = [self.encode(part, depth + 1) for part in base.__iter__(value)]
            return f"[{','.join(parts if base is tuple else in_order(parts))}]"
        if kind not in ("tuple", "other"):
            if (key := identity(value)) not in self.watches:
                self.watches[key] = self.watch(value, kind, base)
            return f'{{"ref":{self.watches[key].number}}}'
        if cls.__module__ == "numpy" and hasattr(cls, "item"):
            value = value.item()
            if type(value) in SCALARS:
                return self.encode(value)
        return to_json({"text": describe(value)})

    def is_known(self, value: Any, depth: int = 0) -> bool:
        """Whether a value is plain data that can be written without a `new` record."""
        if type(value) is tuple and depth < DEEPEST_TUPLE:
            return all(self.is_known(part, depth + 1) for part in value)
        return type(value) in SCALARS or identity(value) in self.watches

    def pairs(self, entries: Iterable[tuple[object, object]]) -> str:
        return ",".join([f"[{self.encode(k)},{self.encode(v)}]" for k, v in entries])

    def write_new(self) -> None:
        """Writes the containers that wait. A queue copes with any depth, and with cycles."""
        records = []
        while self.unwritten:
            watch = self.unwritten.popleft()
            if watch.kind == "list":
                entries = ",".join(map(self.encode, watch.values))
            elif watch.kind == "set":
                entries = ",".join(in_order(map(self.encode, watch.keys)))
            else:
                entries = self.pairs(zip(watch.keys, watch.values))
            records.append(f'["new",{watch.number},"{watch.kind}",[{entries}]]')
        if records:
            self.channel.write("\n".join(records))

    def write_set(self, watch: Watch, key: object, new: object, *old: object) -> None:
        value = self.encode(new)
        if not old or self.encode(old[0]) != value:
            record = f'["set",{watch.number},{self.encode(key)},{value}]'
            self.write_new()
            self.channel.write(record)

    def write_delete(self, watch: Watch, key: object) -> None:
        self.channel.write(f'["delete",{watch.number},{self.encode(key)}]')

    def compare(self, watch: Watch) -> None:
        """Writes what changed in one container."""
        old_keys, old_values = watch.keys, watch.values
        keys, values = watch.keys, watch.values = watch.read()
        if watch.kind == "list":
            if not same(old_values, values):
                for at in reversed(range(len(values), len(old_values))):
                    self.write_delete(watch, at)
                for at, value in enumerate(values):
                    if at >= len(old_values) or value is not old_values[at]:
                        self.write_set(watch, at, value, *old_values[at : at + 1])
        elif same(old_keys, keys):
            for key, value, old in zip(keys, values, old_values):
                if value is not old:
                    self.write_set(watch, key, value, old)
        else:
            before, present = (
                dict(zip(map(id, old_keys), old_values)),
                set(map(id, keys)),
            )
            for key in old_keys:
                if id(key) not in present:
                    self.write_delete(watch, key)
            for key, value in zip(keys, values):
                if id(key) not in before:
                    self.write_set(watch, key, value)
                elif value is not before[id(key)]:
                    self.write_set(watch, key, value, before[id(key)])

    def compare_end(self, watch: Watch) -> None:
        """Writes what a list or a map has gained at its end, or a list has lost there."""
        target, values = watch.target, watch.values
        if watch.base is list:
            while len(values) > list.__len__(target):
                values.pop()
                self.write_delete(watch, len(values))
            for value in list.__getitem__(target, slice(len(values), None)):
                self.write_set(watch, len(values), value)
                values.append(value)
        elif watch.kind == "map":
            gained = max(0, dict.__len__(target) - len(values))
            newest = list(islice(reversed(dict.items(target)), gained + 1))
            if newest and newest.pop()[0] is watch.keys[-1]:  # So no key has left.
                for key, value in reversed(newest):
                    self.write_set(watch, key, value)
                    watch.keys.append(key)
                    values.append(value)

    def compare_from(self, roots: list[Watch], names: set[str], thorough: bool) -> None:
        """Compares what can be reached through the variables and attributes named."""
        self.credit += INCOME
        hasty = self.credit < 0 and not thorough
        queue, seen = list(roots), set()
        for watch in islice(queue, MANY if hasty else None):  # It grows as we go.
            if hasty and len(watch.values) > LARGE:
                self.compare_end(watch)
                continue
            self.compare(watch)
            if not hasty:
                self.credit -= COST_OF_CONTAINER + len(watch.values)
            inside = watch.keys + watch.values
            if watch.kind in ("variables", "object") and ANY_NAME not in names:
                inside = [  # A private name is spelled otherwise in the source.
                    value
                    for name, value in zip(watch.keys, watch.values)
                    if name.rpartition(".")[2] in names or name.startswith("_")
                ]
            for value in inside:
                cls: type = type(value)
                if cls not in SCALARS and id(value) not in seen:
                    seen.add(id(value))
                    kind, base = classify(cls)
                    if kind == "tuple":
                        inside.extend(base.__iter__(value))
                    elif found := self.watches.get(identity(value)):
                        queue.append(found)


def in_order(members: Iterable[str]) -> list[str]:
    """Sorts the members of a set, whose own order changes from run to run."""
    return sorted(members, key=lambda text: (len(text), text))


def describe(value: Any) -> str:
    """Short text for a value that has no JSON, from none of the program's own code."""
    cls: type = type(value)
    if issubclass(cls, Enum):
        return f"{cls.__name__}.{value._name_}"
    if issubclass(cls, int):  # Python refuses to print a very long one in decimal.
        return int.__repr__(value) if int.bit_length(value) < 2000 else hex(value)
    for base in (float, str):
        if issubclass(cls, base):
            return base.__repr__(value)
    if cls.__name__ in PRINTABLE and cls.__module__ != "__main__":
        return str(value)[:80]
    return f"<{cls.__name__}>"
