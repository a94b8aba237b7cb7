"""Where the player's data lives."""

import os
from pathlib import Path

from platformdirs import user_data_path


def data_dir() -> Path:
    """The directory for saved rounds, backups and logs. It need not exist yet."""
    if chosen := os.environ.get("KLONDIKE_DATA_DIR"):
        # Path.expanduser raises for a user it doesn't know.
        return Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111
    return user_data_path("klondike", appauthor=False)
