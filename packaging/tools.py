"""Runs other programs, and handles the folders that they fill."""

import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path


class BuildError(Exception):
    """The text is for whoever ran the build."""


def require(tools: Mapping[str, str]) -> None:
    """`tools` maps each program to the package that has it."""
    for program, package in tools.items():
        if not shutil.which(program):
            raise BuildError(f"{program} is not on the PATH (it comes with {package})")


def run(*command: str | Path, cwd: Path | None = None, capture: bool = False) -> str:
    stdout = subprocess.PIPE if capture else None
    done = subprocess.run(command, cwd=cwd, stdout=stdout, text=True, check=False)
    if done.returncode:
        words = " ".join(map(str, command[:4]))
        raise BuildError(f"`{words}` failed with status {done.returncode}")
    return done.stdout or ""


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    if source.is_dir():
        shutil.copytree(source, target, symlinks=True)
    else:
        shutil.copy(source, target)


def files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())


def size_of(path: Path) -> int:
    return sum(file.stat().st_size for file in (files_in(path) if path.is_dir() else [path]))


def megabytes(path: Path) -> float:
    return size_of(path) / 1e6
