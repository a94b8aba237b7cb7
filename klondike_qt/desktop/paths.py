"""Where the player's data lives."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path


def data_dir() -> Path:
    """The directory for saved rounds, backups and logs. It need not exist yet."""
    if chosen := os.environ.get("KLONDIKE_DATA_DIR"):
        # Path.expanduser raises for a user it doesn't know.
        return Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111
    if sys.platform == "darwin":  # platformdirs obeys XDG_DATA_HOME, which Finder doesn't set.
        return Path.home() / "Library" / "Application Support" / "klondike"
    return user_data_path("klondike", appauthor=False)


def move_in() -> Path | None:
    """Takes over the directory that earlier releases used on a Mac under XDG_DATA_HOME.

    It becomes the data directory if there is none. Otherwise it is returned, to be merged.
    """
    home = os.environ.get("XDG_DATA_HOME", "").strip()
    if sys.platform != "darwin" or not home or os.environ.get("KLONDIKE_DATA_DIR"):
        return None
    old, new = Path(home, "klondike"), data_dir()
    with suppress(OSError):  # Such as a move to another disk.
        if not any(old.glob("klondike*.sqlite")):
            return None
        if new.exists():
            return None if old.samefile(new) else old
        if old.is_symlink():  # Perhaps into a synced folder, which must stay where it is.
            new.symlink_to(old.resolve())
        else:
            old.rename(new)
        return None
    return old
