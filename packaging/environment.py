"""Sets up the build's own Python environment, with the game installed from a fresh wheel."""

import sys
from pathlib import Path

from product import ROOT
from tools import copy, emptied, run

PIP_INSTALL = ("-m", "pip", "install", "--quiet", "--disable-pip-version-check")


def create(work: Path) -> Path:
    """Returns the environment's Python."""
    folder = work / "environment"
    run(sys.executable, "-m", "venv", "--clear", folder)
    python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    run(python, *PIP_INSTALL, "-r", ROOT / "requirements" / "package.txt")
    return python


def install_game(python: Path, work: Path, output: Path) -> list[Path]:
    """Returns the sdist and the wheel. Each is made from the last, so a missing file shows."""
    folder = emptied(work / "python")
    run(python, "-m", "build", "--quiet", "--no-isolation", "--outdir", folder, ROOT, cwd=folder)
    run(python, *PIP_INSTALL, "--no-deps", *folder.glob("*.whl"))
    made = sorted(folder.iterdir())
    for file in made:
        copy(file, output / file.name)
    return [output / file.name for file in made]
