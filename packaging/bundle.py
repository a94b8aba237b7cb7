"""Freezes the game into one folder, which every package then wraps."""

import sys
from pathlib import Path

from product import COMMANDS, NAME, PACKAGING, VERSION
from tools import BuildError, copy, emptied, run


def make(python: Path, work: Path) -> Path:
    frozen, scratch = emptied(work / "bundle"), emptied(work / "pyinstaller")
    run(python, PACKAGING / "icons.py", emptied(work / "icons"))
    spec = PACKAGING / "klondike.spec"
    options = ("--log-level=WARN", f"--distpath={frozen}", f"--workpath={scratch}")
    run(python, "-m", "PyInstaller", *options, spec, "--", work, cwd=scratch)
    if sys.platform == "darwin":
        folder = frozen / f"{NAME}.app"
        programs, beside = folder / "Contents" / "MacOS", folder / "Contents" / "Resources"
    else:
        folder = programs = beside = frozen / "klondike"
    copy(work / "licences", beside / "licences")
    if sys.platform == "darwin":  # The licences have broken PyInstaller's seal.
        run("codesign", "--force", "--sign", "-", folder)
    _try_out(programs, scratch / "deal.png")
    return folder


def _try_out(programs: Path, picture: Path) -> None:
    game, solver = (programs / name for name in COMMANDS)
    said = run(game, "--version", capture=True).strip()
    if VERSION not in said or "(compiled" not in said:
        raise BuildError(f"the bundle should have {VERSION} and the compiled solver: {said}")
    run(game, "617", "--screenshot", picture)
    run(solver, "1", capture=True)
    run(solver, "--advise", "1", capture=True)
