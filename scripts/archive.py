"""Puts the binary of each wheel in a folder into an archive beside it, with the licences.

Usage: python3 scripts/archive.py FOLDER
"""

import shutil
import sys
import tempfile
import zipfile
from pathlib import Path, PurePosixPath

ROOT = Path(__file__).resolve().parent.parent
PAPERS = ["README.md", "LICENSE", "LICENSE-DejaVu"]


def archive(wheel: Path) -> str:
    project, version, *_, platforms = wheel.stem.split("-")
    name = f"{project}-{version}-{platforms.split('.')[0]}"
    with zipfile.ZipFile(wheel) as files, tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, name)
        folder.mkdir()
        [packed] = [path for path in files.namelist() if ".data/scripts/" in path]
        binary = folder / PurePosixPath(packed).name
        binary.write_bytes(files.read(packed))
        binary.chmod(0o755)
        for paper in PAPERS:
            shutil.copyfile(ROOT / paper, folder / paper)
        # Unlike a zip, a tar keeps the executable bit whatever unpacks it.
        kind = "zip" if binary.suffix == ".exe" else "gztar"
        return shutil.make_archive(
            str(wheel.parent.resolve() / name), kind, scratch, name
        )


if __name__ == "__main__":
    wheels = sorted(Path(sys.argv[1]).glob("*.whl"))
    if not wheels:
        sys.exit(f"{sys.argv[1]} holds no wheel")
    for one in wheels:
        print(archive(one))
