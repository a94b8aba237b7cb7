"""Wraps the bundle as a Debian package."""

import hashlib
import os
from pathlib import Path

import freedesktop
from product import AUTHORS, COMMANDS, PACKAGING, ROOT, VERSION
from tools import copy, emptied, files_in, run

TOOLS = {"dpkg-deb": "dpkg", "dpkg-shlibdeps": "dpkg-dev"}


def make(bundle: Path, work: Path, output: Path) -> Path:
    # dpkg-shlibdeps expects a source package's layout.
    source = emptied(work / "deb")
    tree = source / "debian" / "klondike"
    home, docs = tree / "usr/lib/klondike", tree / "usr/share/doc/klondike"
    copy(bundle, home)
    for carried in home.glob("*/libxcb-*"):  # apt can supply these, and keep them up to date.
        carried.unlink()
    copy(ROOT / "LICENSE", docs / "copyright")
    (docs / "licences").symlink_to("../../../lib/klondike/licences")
    freedesktop.add_desktop_files(tree / "usr/share", work)
    (tree / "usr/bin").mkdir()
    for command in COMMANDS:
        (tree / "usr/bin" / command).symlink_to(f"../lib/klondike/{command}")

    files = files_in(tree)
    (tree / "DEBIAN").mkdir()
    (tree / "DEBIAN" / "md5sums").write_text("".join(_checksum(file, tree) for file in files))
    architecture = run("dpkg", "--print-architecture", capture=True).strip()
    control = (PACKAGING / "linux" / "control").read_text(encoding="utf-8")
    control = control.format(
        version=VERSION,
        architecture=architecture,
        maintainer=f"{AUTHORS} <{os.environ.get('DEBEMAIL', 'nobody@klondike.invalid')}>",
        kibibytes=sum(-(-file.stat().st_size // 1024) for file in files),
        libraries=_libraries(source, home, files),
    )
    (tree / "DEBIAN" / "control").write_text(control, encoding="utf-8")
    freedesktop.set_modes(tree, [home / command for command in COMMANDS])

    package = output / f"klondike_{VERSION}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", tree, package, capture=True)
    freedesktop.check_size(tree, package)
    return package


def _checksum(file: Path, tree: Path) -> str:
    digest = hashlib.md5(file.read_bytes(), usedforsecurity=False).hexdigest()
    return f"{digest}  {file.relative_to(tree)}\n"


def _libraries(source: Path, home: Path, files: list[Path]) -> str:
    """The packages and least versions that the bundle's own symbols call for."""
    stub = "Source: klondike\n\nPackage: klondike\nArchitecture: any\n"
    (source / "debian" / "control").write_text(stub)
    binaries = [file for file in files if file.read_bytes().startswith(b"\x7fELF")]
    options = ("-O", "--warnings=0", "--ignore-missing-info", f"-l{home / '_internal'}")
    found = run("dpkg-shlibdeps", *options, *binaries, cwd=source, capture=True)
    return found.strip().removeprefix("shlibs:Depends=")
