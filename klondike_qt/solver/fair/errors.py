"""Apart from `weights.py`, so that catching it loads no network."""

from pathlib import Path


class WeightsError(Exception):
    """The fair player has no network to play with."""

    def __init__(self, path: Path, fault: str) -> None:
        super().__init__(f"The coach’s file {path} {fault}. Install Klondike again to mend it.")
