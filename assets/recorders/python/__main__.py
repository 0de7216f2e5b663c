"""Runs the program. The arguments are FUNCTION (which may be empty), FILE and ARGS."""

import builtins
import os
import sys
import threading
import tokenize
import traceback
import types

# This file keeps to old syntax, so that an old Python gets as far as this test.
if sys.hexversion < 0x03090000:
    print('["invalid",0,"recording needs Python 3.9 or later"]')
    sys.exit()

from .channel import Channel, to_json
from .outline import Outline
from .tracer import Tracer


def last_record(error: BaseException, path: str) -> "list[object]":
    """Says how an exception that nothing caught ended the program."""
    if isinstance(error, SystemExit):
        if isinstance(error.code, str):
            print(error.code, file=sys.stderr)
        return ["end"]
    frames = traceback.walk_tb(error.__traceback__)
    lines = [0] + [line for frame, line in frames if frame.f_code.co_filename == path]
    if isinstance(error, RecursionError):
        return ["overflow", lines[-1]]
    if isinstance(error, EOFError):
        return ["starved", lines[-1]]
    name, message = type(error).__name__, str(error)
    return ["crash", lines[-1], name + ": " + message if message else name]


def run(outline: Outline, channel: Channel, path: str) -> None:
    """Runs the program as `__main__`, with its threads, to its end."""
    module = types.ModuleType("__main__")
    vars(module).update(__file__=path, __builtins__=builtins)
    sys.modules["__main__"] = module
    sys.path[0] = os.path.dirname(os.path.realpath(path))
    errors = []  # type: list[BaseException | None]
    threading.excepthook = lambda failure: errors.append(failure.exc_value)
    channel.take_over_streams()
    tracer = Tracer(outline, channel, vars(module))
    tracer.start()
    try:
        exec(outline.code, vars(module))  # noqa: S102
    except BaseException as error:  # noqa: BLE001
        errors.append(error)
    sys.settrace(None)
    for thread in threading.enumerate():
        if not thread.daemon and thread is not threading.current_thread():
            thread.join()
    records = [last_record(error, path) for error in errors if error is not None]
    tracer.finish(next((record for record in records if record != ["end"]), ["end"]))


def main() -> None:
    function, sys.argv = sys.argv[1], sys.argv[2:]
    path = os.path.abspath(sys.argv[0])
    channel = Channel()
    try:
        with tokenize.open(path) as file:
            outline = Outline(file.read(), path, function)
    except SyntaxError as error:
        channel.close(["invalid", error.lineno or 0, error.msg])
    except (OSError, ValueError, RecursionError) as error:
        channel.close(["invalid", 0, str(error)])
    else:
        channel.write(to_json(outline.header))
        channel.flush()
        if outline.recorded:
            run(outline, channel, path)
        else:
            channel.close(["end"])


main()
