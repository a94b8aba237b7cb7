import sys
from pathlib import Path

import platformdirs
import pytest

from klondike_qt.desktop.paths import data_dir


@pytest.mark.parametrize(
    ("chosen", "expected"), [("saves", Path("saves").absolute()), ("~/k", Path.home() / "k")]
)
def test_the_variable_chooses_the_directory(monkeypatch, chosen, expected):
    monkeypatch.setenv("KLONDIKE_DATA_DIR", chosen)
    assert data_dir() == expected


def test_an_empty_variable_means_the_usual_place(monkeypatch):
    monkeypatch.setenv("KLONDIKE_DATA_DIR", "")
    assert data_dir() == platformdirs.user_data_path() / "klondike"


@pytest.mark.skipif(sys.platform != "linux", reason="XDG is Linux's")
def test_the_usual_place_follows_xdg_and_is_not_made_by_asking(monkeypatch, tmp_path):
    monkeypatch.delenv("KLONDIKE_DATA_DIR")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert data_dir() == tmp_path / "klondike"
    assert not data_dir().exists()
