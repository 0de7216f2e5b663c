"""Carries the records to `unchoose`, and stands in for the program's input and output."""

from __future__ import annotations

import builtins
import codecs
import io
import json
import os
import signal
import sys
import threading
import time
from itertools import groupby
from typing import Any

encode_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def to_json(value: object) -> str:
    """Compact JSON, in which a lone surrogate becomes a question mark."""
    return encode_json(value).encode(errors="replace").decode()


class Channel:
    """A buffer of records (as `str`) and of what the program printed (as `bytes`)."""

    def __init__(self) -> None:
        # With descriptor 1 pointed at standard error, nothing else can reach the stream.
        self.stream = os.fdopen(os.dup(1), "wb")
        os.dup2(2, 1)
        self.pending: list[Any] = []
        self.decode = codecs.getincrementaldecoder("utf-8")("replace").decode
        self.lock = threading.Lock()
        self.owner = os.getpid()
        self.waiting = self.closed = False

    def take_over_streams(self) -> None:
        output: Any = Output(self)
        stdout = io.TextIOWrapper(
            output, "utf-8", "backslashreplace", newline="\n", write_through=True
        )
        stdin = io.TextIOWrapper(io.BufferedReader(Input(self)), "utf-8", "replace")
        vars(stdout)["mode"], vars(stdin)["mode"] = "w", "r"
        vars(sys).update(stdout=stdout, __stdout__=stdout, stdin=stdin, __stdin__=stdin)

        def open_file(file: Any, mode: str = "r", *args: Any, **options: Any) -> Any:
            if file not in (0, "/dev/stdin"):
                return io.open(file, mode, *args, **options)  # noqa: UP020
            reader = io.BufferedReader(Input(self))
            return reader if "b" in mode else io.TextIOWrapper(reader, "utf-8")

        vars(builtins)["open"] = open_file
        threading.Thread(target=self.keep_in_touch, daemon=True).start()

    def write(self, record: str | bytes) -> None:
        self.pending.append(record)
        if len(self.pending) > 4096:
            self.flush()

    def flush(self, last: bool = False) -> None:
        if os.getpid() != self.owner:  # A forked child has no say in the recording.
            self.pending.clear()
            return
        with self.lock:
            batch = self.pending[:]
            del self.pending[: len(batch)]
            if self.closed:
                return
            self.closed = last
            lines: list[str] = []
            for kind, run in groupby(batch, type):
                if kind is bytes:
                    lines.append(to_json(["print", self.decode(b"".join(run))]))
                else:
                    lines.extend(run)
            try:
                self.stream.write("\n".join([*lines, ""]).encode())
                self.stream.flush()
            except OSError:  # Nobody is left to stop the program, or its children.
                if sys.platform != "win32" and os.getpgrp() == self.owner:
                    os.killpg(self.owner, signal.SIGKILL)
                os._exit(1)

    def close(self, record: list[object]) -> None:
        self.pending.append(to_json(record))
        self.flush(last=True)

    def keep_in_touch(self) -> None:
        """Writes even when there is no news, as only a write shows that the reader left."""
        while not self.closed:
            time.sleep(0.2)
            self.write('["wait"]' if self.waiting else "")
            self.flush()


class Output(io.RawIOBase):
    name, mode = "<stdout>", "wb"

    def __init__(self, channel: Channel) -> None:
        self.channel = channel

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 2  # Were it 1, `input` would write its prompt straight to a terminal.

    def write(self, data: Any) -> int:
        if data:
            self.channel.write(bytes(data))
        return len(data)


class Input(io.RawIOBase):
    name, mode = "<stdin>", "rb"

    def __init__(self, channel: Channel) -> None:
        self.channel = channel

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def readinto(self, buffer: Any) -> int:
        self.channel.flush()  # The prompt must show before the program waits.
        self.channel.waiting = True
        try:
            data = os.read(0, len(buffer))
        finally:
            self.channel.waiting = False
        buffer[: len(data)] = data
        return len(data)
