"""What the two Linux packages share: the menu entry, icons, AppStream data and size limits."""

import os
import time
from pathlib import Path

from product import APPSTREAM_IDENTIFIER, AUTHORS, ICON, PACKAGING, VERSION
from tools import BuildError, copy, megabytes, size_of

MOST_MIB_INSTALLED, MOST_MB_TO_DOWNLOAD = 110, 45


def add_desktop_files(share: Path, work: Path) -> None:
    copy(PACKAGING / "linux" / "klondike.desktop", share / "applications" / "klondike.desktop")
    copy(work / "icons" / "hicolor", share / "icons" / "hicolor")
    copy(ICON, share / "icons" / "hicolor" / "scalable" / "apps" / ICON.name)
    template = (PACKAGING / "linux" / "metainfo.xml").read_text(encoding="utf-8")
    today = time.gmtime(float(os.environ.get("SOURCE_DATE_EPOCH", time.time())))
    date = time.strftime("%Y-%m-%d", today)
    identifier = APPSTREAM_IDENTIFIER
    text = template.format(identifier=identifier, authors=AUTHORS, version=VERSION, date=date)
    (share / "metainfo").mkdir()
    (share / "metainfo" / f"{identifier}.metainfo.xml").write_text(text, encoding="utf-8")


def set_modes(tree: Path, programs: list[Path]) -> None:
    """The builder's umask must not decide who can play."""
    for path in (tree, *tree.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path in programs else 0o644)


def check_size(tree: Path, package: Path) -> None:
    installed, download = size_of(tree) / 2**20, megabytes(package)
    if installed > MOST_MIB_INSTALLED or download > MOST_MB_TO_DOWNLOAD:
        raise BuildError(
            f"{package.name} is {installed:.1f} MiB installed and {download:.1f} MB to download, "
            f"and the limits are {MOST_MIB_INSTALLED} MiB and {MOST_MB_TO_DOWNLOAD} MB"
        )
