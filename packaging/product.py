"""What every package says about the game."""

import runpy
from pathlib import Path

PACKAGING = Path(__file__).resolve().parent
ROOT = PACKAGING.parent

NAME = "Klondike"
VERSION: str = runpy.run_path(str(ROOT / "klondike_qt" / "__init__.py"))["__version__"]
AUTHORS = "The Klondike authors"
# macOS allows no underscore in an identifier, and AppStream no hyphen.
MACOS_IDENTIFIER, APPSTREAM_IDENTIFIER = "app.klondike-qt.Klondike", "app.klondike_qt.Klondike"
COMMANDS = ("klondike", "klondike-solve")
ICON = ROOT / "resources" / "icons" / "klondike.svg"
