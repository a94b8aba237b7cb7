"""The shipped puzzles, read once in a run, so that a damaged row is logged once."""

from functools import cache
from pathlib import Path

from klondike_qt.desktop import crash_log
from klondike_qt.engine.rules import Rules
from klondike_qt.game.model import Game
from klondike_qt.train.choosing import Chooser
from klondike_qt.train.shipped import FOLDER, Shipped


def chooser(game: Game, rules: Rules | None = None) -> Chooser:
    """For the game on the table, unless another is given."""
    return Chooser(game, _shipped(FOLDER, game.store.path), rules or game.round.rules)


@cache
def _shipped(folder: Path, data_file: Path | None) -> Shipped:
    return Shipped(lambda why: data_file and crash_log.write(data_file.parent, why), folder)
