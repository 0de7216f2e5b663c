"""The program under test, which the environment names in UNCHOOSE."""

import json
import os
import subprocess
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
BINARY = Path(os.environ.get("UNCHOOSE", ROOT / "target/debug/unchoose")).resolve()


def unchoose(*words: object) -> subprocess.CompletedProcess[str]:
    command = [str(BINARY), *map(str, words)]
    return subprocess.run(
        command, capture_output=True, text=True, cwd=ROOT, check=False
    )


def write(file: Path, *words: object) -> Path:
    result = unchoose(*words, "-o", file)
    assert result.returncode == 0, result.stderr
    return file


def trace(*words: object) -> list[dict[str, Any]]:
    return [json.loads(line) for line in unchoose("trace", *words).stdout.splitlines()]


def problems() -> list[str]:
    """Those that run with no arguments."""
    listed = (
        unchoose("no-such-problem").stderr.split("The problems are ")[1].split(".")[0]
    )
    names = listed.replace(" and ", ", ").split(", ")
    return [name for name in names if name != "recording"]
