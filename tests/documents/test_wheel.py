"""The wheel in the folder that WHEELS names, and the archive that is made from it."""

import os
import subprocess
import sys
import tarfile
import venv
from pathlib import Path

from program import ROOT

WHEELS = Path(os.environ.get("WHEELS", ROOT / "target/wheels")).resolve()


def test_pip_installs_all_that_it_takes(tmp_path: Path) -> None:
    [wheel] = WHEELS.glob("*.whl")
    venv.create(tmp_path, with_pip=True)

    def run(*words: object) -> subprocess.CompletedProcess[str]:
        # Nothing is on this PATH but Python and the wheel.
        only = {"PATH": str(tmp_path / "bin")}
        command = list(map(str, words))
        return subprocess.run(
            command, env=only, cwd=tmp_path, capture_output=True, text=True, check=False
        )

    assert run("pip", "install", "--no-index", wheel).returncode == 0
    assert run("unchoose").stdout.count("Q") == 8
    program = ROOT / "examples/programs/faulty_queens.py"
    faulty = run("unchoose", "run", program, "--as", "queens 4")
    assert faulty.returncode == 1
    assert "faulty_queens.py:19: bug (undo)" in faulty.stdout


def test_the_archive_keeps_the_binary_executable(tmp_path: Path) -> None:
    [wheel] = WHEELS.glob("*.whl")
    (tmp_path / wheel.name).symlink_to(wheel)
    subprocess.run([sys.executable, ROOT / "scripts/archive.py", tmp_path], check=True)
    [archive] = tmp_path.glob("*.tar.gz")
    with tarfile.open(archive) as files:
        modes = {Path(member.name).name: member.mode for member in files}
    assert modes["unchoose"] == 0o755
    assert {"LICENSE", "LICENSE-DejaVu"} <= set(modes)
