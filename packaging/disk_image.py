"""Wraps Klondike.app in a disk image, beside a link to drag it to."""

import platform
from pathlib import Path

from product import NAME, VERSION
from tools import copy, emptied, run

TOOLS = {"hdiutil": "macOS"}


def make(bundle: Path, work: Path, output: Path) -> Path:
    tree = emptied(work / "dmg")
    copy(bundle, tree / bundle.name)
    (tree / "Applications").symlink_to("/Applications")
    package = output / f"klondike-{VERSION}-macos-{platform.machine()}.dmg"
    run(
        "hdiutil", "create", "-ov", "-format", "ULMO", "-volname", NAME, "-srcfolder", tree, package
    )
    return package
