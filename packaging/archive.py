"""Wraps the bundle as a portable archive for any Linux, with a script to install it."""

import platform
from pathlib import Path

import freedesktop
from product import COMMANDS, PACKAGING, VERSION
from tools import copy, emptied, run

TOOLS = {"tar": "tar", "xz": "xz-utils"}


def make(bundle: Path, work: Path, output: Path) -> Path:
    tree = emptied(work / "archive") / f"klondike-{VERSION}"
    copy(bundle, tree)
    copy(PACKAGING / "linux" / "install.sh", tree / "install.sh")
    freedesktop.add_desktop_files(tree / "share", work)
    freedesktop.set_modes(tree, [tree / name for name in (*COMMANDS, "install.sh")])
    package = output / f"{tree.name}-linux-{platform.machine()}.tar.xz"
    options = ("--xz", "--sort=name", "--owner=0", "--group=0", "--numeric-owner")
    run("tar", "--create", "--file", package, *options, tree.name, cwd=tree.parent)
    freedesktop.check_size(tree, package)
    return package
