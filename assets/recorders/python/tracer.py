"""Follows the program with `sys.settrace`, and writes its calls, lines and returns."""

from __future__ import annotations

import ast
import dis
import inspect
import os
import sys
import threading
from contextlib import suppress
from enum import EnumMeta
from functools import cache
from types import CellType, CodeType, FrameType, FunctionType, ModuleType
from typing import Any

from .channel import Channel, to_json
from .heap import Heap, Watch, is_same
from .outline import ANY_NAME, Outline

HEADROOM = 60  # Frames that the tracer may need above the program's deepest.
DETAILED_HELPERS = 5000
NOT_DATA = {"_abc_impl", "_fields", "_field_defaults"}  # Libraries put these in classes.


class Code:
    """What the tracer needs to know of one function's bytecode."""

    def __init__(self, code: CodeType, outline: Outline) -> None:
        self.function = outline.recorded.get((code.co_firstlineno, code.co_name))
        self.named = not code.co_name.startswith("<")
        self.generator = bool(code.co_flags & inspect.CO_GENERATOR)
        self.locals = list(dict.fromkeys(code.co_varnames + code.co_cellvars))
        # The lines after which to look. Any line may change a variable that a closure shares.
        self.writing = (
            {*outline.first_line.values()}
            if code.co_cellvars
            else outline.binding | outline.changing
        )
        self.mentions: set[str] = set()
        self.changes = False
        self.returns: set[int] = set()  # These four hold offsets of instructions.
        self.later_returns: set[int] = set()  # After another return on the same line.
        self.yields: set[int] = set()
        self.inlined: set[int] = set()  # Comprehensions, from Python 3.12.
        starts = dict(dis.findlinestarts(code))
        line, returning, recent = 0, set(), ["", ""]
        for instruction in dis.get_instructions(code):
            name, at = instruction.opname, instruction.offset
            line = outline.first_line.get(starts.get(at) or line, line)
            self.changes |= line in outline.changing
            self.mentions |= outline.mentions[line] | outline.appended[line]
            if name in ("RETURN_VALUE", "RETURN_CONST"):
                self.returns.add(at)
                if line in returning:
                    self.later_returns.add(at)
                returning.add(line)
            elif name == "YIELD_FROM":  # Before 3.11, a frame pauses one step short.
                self.yields.add(at - 2)
            elif "YIELD_VALUE" in (name, recent[-1]) and name in ("YIELD_VALUE", "RESUME"):
                self.yields.add(at)
            elif name == "FOR_ITER" and "SWAP" in recent:
                self.inlined.update(range(at, instruction.argval + 1))
            if name != "EXTENDED_ARG":
                recent = [recent[-1], name]


class Call:
    """One call of a recorded function."""

    variables: Watch

    def __init__(self, tracer: Tracer, code: Code, frame: FrameType) -> None:
        self.tracer, self.outline, self.code, self.frame = tracer, tracer.outline, code, frame
        self.line = 0  # The statement that is running.
        self.helpers: set[Code] = set()  # What that statement has run so far.
        self.last_line = self.last_offset = self.raised_at = -1
        self.error = "GeneratorExit"

    def on_event(self, frame: FrameType, event: str, value: Any) -> Any:
        """The frame's trace function."""
        stack = self.tracer.stack
        if not stack or stack[-1] is not self:
            pass  # A thread that we do not follow resumed it.
        elif event == "line":
            self.on_line(frame.f_lineno, frame.f_lasti)
        elif event == "return":
            self.on_return(frame.f_lasti, value)
        elif event == "exception":
            self.error, self.raised_at = value[0].__name__, frame.f_lasti
        return self.on_event

    def on_line(self, exact_line: int, offset: int) -> None:
        again, self.last_line = exact_line == self.last_line, exact_line
        if offset in self.code.inlined:
            return
        again, self.last_offset = again or offset <= self.last_offset, offset
        line = self.outline.first_line.get(exact_line, exact_line)
        if line != self.line or (again and line in self.outline.loops):
            if self.helpers or self.line in self.code.writing:
                self.write_changes()
                self.helpers.clear()
            self.line = line
            self.tracer.channel.write(f'["line",{line}]')

    def on_return(self, offset: int, value: object) -> None:
        """Python reports a return, a yield and a raise alike, so ask the bytecode."""
        tracer, code = self.tracer, self.code
        self.write_changes()
        if offset in code.returns:
            # `if done: return None`, as a last line, may also fall off the end.
            alone = tracer.outline.returns.get(self.line)
            fell = alone is None or (not alone and offset in code.later_returns)
            bare = value is None and fell
            record = '["return"]' if bare else f'["return",{tracer.heap.encode(value)}]'
        elif offset in code.yields and offset != self.raised_at:
            record = f'["yield",{tracer.heap.encode(value)}]'
        else:
            record = to_json(["raise", self.error])
        tracer.heap.write_new()
        tracer.channel.write(record)
        tracer.stack.pop()

    def read_locals(self) -> dict[str, object]:
        values = self.frame.f_locals
        return {name: values[name] for name in self.code.locals if name in values}

    def write_changes(self) -> None:
        """Writes what the running statement has changed so far."""
        tracer, outline = self.tracer, self.outline
        changes = self.line in outline.changing
        for helper in self.helpers:
            changes |= helper.changes
        if (changes or self.line in self.code.writing) and (
            self.frame.f_lasti not in self.code.inlined  # Its variables are not ours.
        ):
            tracer.heap.compare_variables(self.variables, self.read_locals())
        if changes:
            names = outline.mentions[self.line]
            for helper in self.helpers:
                names = names | helper.mentions
            tracer.enclose(self.frame)
            tracer.compare([self.variables], names, outline.appended[self.line])


class Tracer:
    def __init__(self, outline: Outline, channel: Channel, module: dict[str, Any]) -> None:
        self.outline, self.channel, self.module = outline, channel, module
        self.heap = Heap(channel)
        self.codes: dict[int, Code] = {}  # By `id`, as hashing a code object is slow.
        codes = [outline.code]
        for code in codes:
            codes += [const for const in code.co_consts if isinstance(const, CodeType)]
            self.codes[id(code)] = Code(code, outline)
        self.stack: list[Call] = []
        self.thread = 0  # The one that `stack` belongs to.
        self.cells: dict[str, CellType] = {}
        self.shared: Watch | None = None
        self.globals_before: list[object] = []
        self.has_classes = any(isinstance(node, ast.ClassDef) for node in outline.line)
        self.outermost: list[Watch] = []  # The variables of the last such call.
        self.helper_count = 0
        self.helper_extras: dict[str, object] = {}

    def start(self) -> None:
        # The program is to have as much stack as it has when nobody watches.
        get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
        extra = HEADROOM + len(inspect.stack(0))
        set_limit(get_limit() + extra)
        vars(sys)["getrecursionlimit"] = lambda: get_limit() - extra
        vars(sys)["setrecursionlimit"] = lambda n: set_limit(min(n + extra, 2**31 - 1))
        threading.settrace(self.on_call)
        sys.settrace(self.on_call)

    def finish(self, record: list[object]) -> None:
        with suppress(AttributeError, OSError, ValueError):  # It may be closed or gone.
            sys.stdout.flush()
        self.heap.credit = 0  # Out of debt, so that the last comparison is exact.
        self.compare(self.outermost, {ANY_NAME}, set())
        self.channel.close(record)

    def on_call(self, frame: FrameType, _event: str, _value: object) -> Any:
        code = self.codes.get(id(frame.f_code))
        if code is None or (self.stack and self.thread != threading.get_ident()):
            return None
        if code.function is not None:
            return self.enter(frame, code).on_event
        if not self.stack:
            return None
        self.stack[-1].helpers.add(code)
        frame.f_trace_lines = False
        if code.named:
            if not code.generator and self.owner(frame) is self.stack[-1].frame:
                self.helper_extras = {}
                return self.on_helper
        elif code.generator and self.helper_count < DETAILED_HELPERS:
            owner = self.owner(frame)
            if owner and owner.f_trace == self.on_helper:
                return self.on_generator_expression
        return None

    def owner(self, frame: FrameType) -> FrameType | None:
        """The caller of a frame, passing over comprehensions and lambdas."""
        caller = frame.f_back
        while caller and caller.f_code.co_name.startswith("<"):
            caller = caller.f_back
        return caller

    def calling_line(self, frame: FrameType) -> int:
        caller = frame.f_back
        while caller and id(caller.f_code) not in self.codes:
            caller = caller.f_back
        line = (caller or frame).f_lineno
        return self.outline.first_line.get(line, line)

    def enter(self, frame: FrameType, code: Code) -> Call:
        """Writes that a recorded function begins, or that a generator goes on."""
        self.thread = threading.get_ident()
        caller = self.stack[-1] if self.stack else None
        owner = getattr(frame.f_trace, "__self__", None)
        resumed = owner if isinstance(owner, Call) else None
        call = resumed or Call(self, code, frame)
        self.stack.append(call)
        try:
            descend(HEADROOM if len(self.stack) > 20 else 0)
        except RecursionError:  # Python would stop tracing if it struck us later.
            sys.setrecursionlimit(sys.getrecursionlimit() + HEADROOM)
            self.finish(["overflow", self.calling_line(frame)])
            os._exit(0)
        if caller:
            caller.write_changes()
        if self.enclose(frame) or self.shared is None:
            self.compare([], set(), set())
        if not resumed:
            call.variables = self.heap.watch(call.read_locals(), "variables", dict)
            self.heap.write_new()
        if not caller:  # The main program may have changed anything.
            self.compare([call.variables, *self.outermost], {ANY_NAME}, set())
            self.outermost = [call.variables]
        number = call.variables.number
        if resumed:
            call.raised_at = -1
            self.channel.write(f'["resume",{number}]')
        else:
            line = caller.line if caller else self.calling_line(frame)
            self.channel.write(f'["call",{code.function},{number},{line}]')
        return call

    def on_helper(self, frame: FrameType, event: str, answer: object) -> Any:
        if event == "return" and type(answer) is bool:
            self.stack[-1].write_changes()
            line = self.outline.first_line.get(frame.f_lineno, frame.f_lineno)
            record = f'["helper",{line},{self.heap.encode(answer)}'
            self.helper_count += 1
            if self.helper_count <= DETAILED_HELPERS:
                entries = sorted({**frame.f_locals, **self.helper_extras}.items())
                known = [(k, v) for k, v in entries if k != ".0" and self.heap.is_known(v)]
                record += f",[{self.heap.pairs(known)}]"
            self.channel.write(record + "]")
        return self.on_helper

    def on_generator_expression(self, frame: FrameType, _event: str, _value: object) -> Any:
        self.helper_extras.update(frame.f_locals)
        return self.on_generator_expression

    def enclose(self, frame: FrameType) -> bool:
        """Notes a frame's closure variables, and those of its helpers. True if any is new."""
        if not frame.f_code.co_freevars:
            return False
        values = frame.f_locals
        found = [
            (name, CellType(values[name]))
            for name in frame.f_code.co_freevars
            if name in values and values[name] is not contents(self.cells.get(name))
        ]
        for name, cell in found:  # It grows as we go.
            if self.cells.get(name) is not cell:
                self.cells[name] = cell
                helper = contents(cell)
                if type(helper) is FunctionType and id(helper.__code__) in self.codes:
                    cells = zip(helper.__code__.co_freevars, helper.__closure__ or ())
                    found += [c for c in cells if all(c[1] is not f[1] for f in found)]
        return bool(found)

    def read_shared(self) -> dict[str, object]:
        """The variables that are of no one call: container 0."""
        found = {}
        closures = [(name, contents(cell)) for name, cell in self.cells.items()]
        for name, value in [*self.module.items(), *closures]:
            cls: type = type(value)
            if name.startswith("__"):
                continue
            if is_data(cls):
                found[name] = value
            elif is_class(cls) and value.__module__ == "__main__":
                for attribute, held in vars(value).items():
                    held_cls: type = type(held)
                    if attribute[:2] != "__" and attribute not in NOT_DATA and is_data(held_cls):
                        found[sys.intern(f"{value.__name__}.{attribute}")] = held
        return found

    def compare(self, roots: list[Watch], names: set[str], appended: set[str]) -> None:
        if self.shared is None:
            self.shared = self.heap.watch(self.read_shared(), "variables", dict)
            self.heap.write_new()
        else:
            globals_now = [*self.module.values(), *map(contents, self.cells.values())]
            if self.has_classes or not is_same(self.globals_before, globals_now):
                self.heap.compare_variables(self.shared, self.read_shared())
            self.globals_before = globals_now
            self.heap.compare_from([self.shared, *roots], names, appended)


def descend(frames: int) -> None:
    if frames:
        descend(frames - 1)


def contents(cell: CellType | None) -> Any:
    """What a cell holds. An empty one gives a value that does not count as data."""
    try:
        return cell.cell_contents if cell else contents
    except ValueError:
        return contents


@cache
def is_data(cls: type) -> bool:
    """False for the types of modules, functions, classes, properties and the like."""
    behaves = any("__call__" in vars(c) or "__get__" in vars(c) for c in cls.__mro__)
    return not behaves and not issubclass(cls, ModuleType)


def is_class(cls: type) -> bool:
    return issubclass(cls, type) and not issubclass(cls, EnumMeta)
