import os
import tempfile
from pathlib import Path

import pytest

from support import stores

collect_ignore = ["samples"]
# Each of these means something in a URI. Windows allows no question mark in a name.
PREFIX = "klondike é#%41 " + ("" if os.name == "nt" else "?")


@pytest.fixture
def data_dir(monkeypatch):
    """Outside pytest's own folders, which a test that gives up root could not enter."""
    with tempfile.TemporaryDirectory(prefix=PREFIX) as name:
        monkeypatch.setenv("KLONDIKE_DATA_DIR", name)
        yield Path(name)


@pytest.fixture
def file(data_dir):
    return data_dir / stores.FILE


@pytest.fixture
def start(data_dir):
    games = []

    def start():
        games.append(stores.start(data_dir))
        return games[-1]

    yield start
    for game in games:
        game.store.close()


@pytest.fixture
def evening(start):
    """An earlier visit that left a win, a setting and a round in each mode. Gives all it saved."""
    game = start()
    stores.win(game)
    game.change(felt="blue")
    game.switch(stores.THREE)
    stores.draw(game, 2)
    game.switch(stores.ONE)
    stores.draw(game, 5)
    game.undo()
    saved = stores.everything(game.store)
    game.store.close()
    return saved
