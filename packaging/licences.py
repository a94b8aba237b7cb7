"""Gathers the licence of everything that the bundle carries."""

import platform
import shutil
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

from product import PACKAGING, ROOT
from tools import BuildError, copy, emptied, run

DISTRIBUTIONS = ("cffi", "miniaudio", "platformdirs", "PyInstaller", "tqdm")


def gather(folder: Path, binaries: list[Path]) -> None:
    emptied(folder)
    copy(ROOT / "LICENSE", folder / "Klondike.txt")
    copy(_pythons_licence(), folder / "Python.txt")
    # Qt's wheels come with no licence text.
    for text in (PACKAGING / "licence-texts").iterdir():
        copy(text, folder / text.name)
    for name in DISTRIBUTIONS:
        (folder / f"{name}.txt").write_bytes(_distributions_licence(name))
    for package in _debian_packages(binaries):
        copy(Path("/usr/share/doc", package, "copyright"), folder / f"{package}.txt")
    versions = {name: metadata.version(name) for name in (*DISTRIBUTIONS, "PySide6_Essentials")}
    index = folder / "README.txt"
    versions["Python"] = platform.python_version()
    index.write_text(index.read_text(encoding="utf-8").format(**versions), encoding="utf-8")


def _pythons_licence() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for file in Path(folder).glob("LICENSE*.txt"):
            return file
    raise BuildError(f"the Python in {sys.base_prefix} has no licence file")


def _distributions_licence(name: str) -> bytes:
    files = [file for file in metadata.files(name) or [] if file.parts[0].endswith(".dist-info")]
    texts = [file.read_binary() for file in files if file.name.startswith(("LICEN", "COPYING"))]
    if not texts:
        raise BuildError(f"{name} was installed without its licence")
    return b"\n".join(texts)


def _debian_packages(binaries: list[Path]) -> set[str]:
    """Those from which a library was taken."""
    names = [file.name for file in binaries if file.name.startswith("libxcb")]
    if not (names and shutil.which("dpkg-query")):
        return set()
    owners = run("dpkg-query", "--search", *(f"/usr/lib/*/{name}" for name in names), capture=True)
    return {line.partition(":")[0] for line in owners.splitlines()}
