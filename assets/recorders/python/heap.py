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
from functools import cache, lru_cache
from itertools import compress, count, islice
from operator import is_not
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
ABSENT = object()
Names = set[str]

# Comparing is paid for in entries, out of a credit that each comparison tops up. This
# keeps a short run exact and a long one linear: while in debt, we look at only so many
# containers, and of a large one only at its end.
FIRST_CREDIT, INCOME, COST_OF_CONTAINER, COST_OF_SEARCH = 10_000_000, 50, 50, 40
MANY, LARGE = 100, 1000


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
    if cls.__name__ == "ndarray" and classify(cls)[1] is None:
        return value.ctypes.data, value.shape, value.strides
    return id(value)


def is_same(old: list[Any], new: list[Any]) -> bool:
    return len(old) == len(new) and not any(map(is_not, old, new))


class Watch:
    """A container as it was last written. Holding it keeps its `id` from being reused."""

    __slots__ = ("base", "inside", "keys", "kind", "number", "target", "values")

    def __init__(self, number: int, target: Any, kind: str, base: Any) -> None:
        self.number, self.target, self.kind, self.base = number, target, kind, base
        self.keys, self.values = self.read()
        self.inside: list[Watch] | None = None  # The containers it holds, until it changes.

    def read(self) -> tuple[list[Any], list[Any]]:
        target = self.target
        if type(target) is list:
            return [], target[:]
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
        if cls is str:
            return encode_string(value)
        if cls is float and math.isfinite(value):
            return repr(value)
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

    def write_set(self, watch: Watch, key: object, new: object, old: object) -> None:
        value, watch.inside = self.encode(new), None
        if old is ABSENT or self.encode(old) != value:
            record = f'["set",{watch.number},{self.encode(key)},{value}]'
            if self.unwritten:
                self.write_new()
            self.channel.write(record)

    def write_delete(self, watch: Watch, key: object) -> None:
        watch.inside = None
        self.channel.write(f'["delete",{watch.number},{self.encode(key)}]')

    def compare(self, watch: Watch) -> None:
        """Writes what changed in one container."""
        old_keys, old_values, target = watch.keys, watch.values, watch.target
        if type(target) is list and is_same(old_values, target):
            return  # By far the commonest case: a row that nothing touched.
        keys, values = watch.keys, watch.values = watch.read()
        if len(keys) < len(old_keys) or any(map(is_not, old_keys, keys)):
            # Keys have left or moved, so line the old values up with those that stay.
            before = dict(zip(map(id, old_keys), old_values))
            present = set(map(id, keys))
            for key in old_keys:
                if id(key) not in present:
                    self.write_delete(watch, key)
            old_values = [before.get(id(key), ABSENT) for key in keys]
        kept, size = len(old_values), len(values)
        for at in compress(count(), map(is_not, old_values, values)):
            self.write_set(watch, keys[at] if keys else at, values[at], old_values[at])
        if size > kept:
            for at in range(kept, size):
                self.write_set(watch, keys[at] if keys else at, values[at], ABSENT)
        elif size < kept:
            for at in reversed(range(size, kept)):
                self.write_delete(watch, at)

    def compare_variables(self, watch: Watch, variables: dict[str, object]) -> None:
        """The same for variables, which have no lasting container, and mostly keep their names."""
        watch.target = variables
        if watch.keys != list(variables):
            self.compare(watch)
            return
        before, watch.values = watch.values, list(variables.values())
        for name, old, new in zip(watch.keys, before, watch.values):
            if old is not new:
                self.write_set(watch, name, new, old)

    def compare_end(self, watch: Watch) -> None:
        """Writes what a list or a map has gained at its end, or a list has lost there."""
        target, values = watch.target, watch.values
        if watch.base is list:
            while len(values) > list.__len__(target):
                values.pop()
                self.write_delete(watch, len(values))
            for value in list.__getitem__(target, slice(len(values), None)):
                self.write_set(watch, len(values), value, ABSENT)
                values.append(value)
        elif watch.kind == "map":
            gained = max(0, dict.__len__(target) - len(values))
            newest = list(islice(reversed(dict.items(target)), gained + 1))
            if newest and newest.pop()[0] is watch.keys[-1]:  # So no key has left.
                for key, value in reversed(newest):
                    self.write_set(watch, key, value, ABSENT)
                    watch.keys.append(key)
                    values.append(value)

    def compare_from(self, roots: list[Watch], names: Names, appended: Names) -> None:
        """Compares what can be reached through the variables and attributes named."""
        self.credit += INCOME
        hasty = self.credit < 0
        queue, seen, cost = list(roots), set(), 0
        for watch in islice(queue, MANY if hasty else None):  # It grows as we go.
            if watch in seen:
                continue
            seen.add(watch)
            if hasty and len(watch.values) > LARGE:
                self.compare_end(watch)
                continue
            if watch.kind != "variables":  # The tracer has just done those.
                self.compare(watch)
            cost += COST_OF_CONTAINER + len(watch.values)
            if watch.kind in ("variables", "object") and ANY_NAME not in names:
                queue += self.containers(self.named_values(watch, names, appended))
                continue
            if watch.inside is None:
                watch.inside = self.containers(watch.keys + watch.values)
                cost += COST_OF_SEARCH * len(watch.values)
            queue += watch.inside
        if not hasty:
            self.credit -= cost

    def containers(self, values: list[Any]) -> list[Watch]:
        """The containers among these values, and in the tuples among them."""
        found, tuples = [], set()
        for value in values:  # It grows as we go.
            cls: type = type(value)
            if cls in SCALARS:
                continue
            kind, base = classify(cls)
            if kind == "tuple" and id(value) not in tuples:
                tuples.add(id(value))
                values.extend(base.__iter__(value))
            elif watch := self.watches.get(identity(value)):
                found.append(watch)
        return found

    def named_values(self, watch: Watch, names: Names, appended: Names) -> list[object]:
        """The entries to look into. A list that was only appended to is settled here."""
        values = []
        for name, value in zip(watch.keys, watch.values):
            if type(value) in SCALARS:
                continue
            if "." in name:  # A class's attribute.
                name = name.partition(".")[2]
            if "__" in name and name[0] == "_":  # `__x` is stored as `_Class__x`.
                name = name[name.index("__") :]
            if name in names:
                values.append(value)
            elif name in appended:
                if type(value) is list:  # This spares us the answers that it holds.
                    self.compare_end(self.watches[id(value)])
                else:
                    values.append(value)
        return values


@lru_cache(maxsize=4096)
def encode_string(value: str) -> str:
    """JSON has no string for one with a lone surrogate, so that is written as text."""
    whole = value.encode(errors="replace").decode() == value
    return to_json(value if whole else {"text": repr(value)})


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
