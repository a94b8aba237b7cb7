"""Other data files beside the one in use: a sync program's conflict copies, and our own.

One of our own holds what the file held before another took its place under the running game.
"""

from contextlib import suppress
from pathlib import Path

from klondike_qt.storage import backups, files

_OWN = "klondike-before-swap"


def beside(data_file: Path, folder: Path | None = None) -> list[Path]:
    with suppress(OSError):
        found = (folder or data_file.parent).glob(f"{data_file.stem}*{data_file.suffix}")
        return sorted(p for p in found if p.is_file() and not is_in_use(p, data_file))
    return []


def is_in_use(path: Path, data_file: Path) -> bool:
    """Such a file must not be opened: closing it again would drop the game's locks on it."""
    parts = (files.sidecar(data_file, ending) for ending in files.PARTS)
    return path.exists() and any(part.exists() and part.samefile(path) for part in parts)


def name_for_own(data_file: Path) -> Path:
    return files.unused_name(data_file.parent, _OWN)


def is_own(path: Path) -> bool:
    return path.name.startswith(_OWN)


def put_away(path: Path, data_file: Path) -> bool:
    """Among the backups, under a name that no repair restores from. Whether that could be done."""
    with suppress(OSError):
        backups.folder(data_file).mkdir(exist_ok=True)
        files.set_aside(path, "merged", folder=backups.folder(data_file))
    return not path.exists()
