import os

import pytest
from hypothesis import settings

os.environ["QT_QPA_PLATFORM"] = "offscreen"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def data_dir(tmp_path, monkeypatch):
    """Keeps every test, and every process it starts, away from the player's own data."""
    path = tmp_path / "data"
    monkeypatch.setenv("KLONDIKE_DATA_DIR", str(path))
    return path
