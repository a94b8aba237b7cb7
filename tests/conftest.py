import gc
import os
import sys

import pytest
from hypothesis import settings

from klondike_qt.desktop import collector

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["LANGUAGE"] = "en"  # For the games that tests start, whatever the developer speaks.
if sys.platform == "win32":  # Offscreen, Qt doesn't ask Windows for its fonts.
    os.environ.setdefault("QT_QPA_FONTDIR", os.environ["WINDIR"] + r"\Fonts")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_finish():
    gc.disable()  # As the game does, and for its reason. Not every test with a worker has a game.
    gc.freeze()


@pytest.fixture(autouse=True)
def garbage():
    collector.collect_if_due()


@pytest.fixture(autouse=True)
def data_dir(tmp_path, monkeypatch):
    """Keeps every test, and every process it starts, away from the player's own data."""
    path = tmp_path / "data"
    monkeypatch.setenv("KLONDIKE_DATA_DIR", str(path))
    return path


@pytest.fixture
def damaged_weights(tmp_path, monkeypatch):
    path = tmp_path / "damaged.weights"
    path.write_bytes(b"no network")
    monkeypatch.setattr("klondike_qt.solver.fair.weights.shipped", lambda rules: path)
    return path
