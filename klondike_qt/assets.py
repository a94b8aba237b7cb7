"""Finds the files under resources/, in a checkout, a wheel or a bundle alike."""

from pathlib import Path

import klondike_qt.resources


def asset(*parts: str) -> Path:
    # Qt wants real paths, and importlib.resources would add its own imports to start-up.
    return Path(klondike_qt.resources.__file__).parent.joinpath(*parts)
