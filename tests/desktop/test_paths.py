import sys
from pathlib import Path
from types import SimpleNamespace

import platformdirs
import pytest

from klondike_qt.desktop import paths
from klondike_qt.desktop.paths import data_dir, move_in
from support.stores import posix_only


@pytest.mark.parametrize(
    ("chosen", "expected"), [("saves", Path("saves").absolute()), ("~/k", Path.home() / "k")]
)
def test_the_variable_chooses_the_directory(monkeypatch, chosen, expected):
    monkeypatch.setenv("KLONDIKE_DATA_DIR", chosen)
    assert data_dir() == expected


def test_an_empty_variable_means_the_usual_place(monkeypatch):
    monkeypatch.setenv("KLONDIKE_DATA_DIR", "")
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    assert data_dir() == platformdirs.user_data_path() / "klondike"


@pytest.mark.skipif(sys.platform != "linux", reason="XDG is Linux's")
def test_the_usual_place_follows_xdg_and_is_not_made_by_asking(monkeypatch, tmp_path):
    monkeypatch.delenv("KLONDIKE_DATA_DIR")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert data_dir() == tmp_path / "klondike"
    assert not data_dir().exists()


@pytest.fixture
def mac(monkeypatch, tmp_path):
    """Gives the directory that Terminal had, with a picture in it, and the one that Finder has."""
    monkeypatch.setattr(paths, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.delenv("KLONDIKE_DATA_DIR")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "xdg"))
    old, new = tmp_path / "xdg/klondike", tmp_path / "Library/Application Support/klondike"
    old.mkdir(parents=True)
    new.parent.mkdir(parents=True)
    for name in ("klondike.sqlite", "felt.jpg"):
        (old / name).touch()
    return old, new


@posix_only
def test_on_a_mac_terminals_directory_becomes_the_only_one(mac):
    old, new = mac
    assert (move_in(), data_dir(), old.exists()) == (None, new, False)
    assert (new / "felt.jpg").exists()


@posix_only
def test_one_that_is_a_link_stays_where_it_leads(mac, tmp_path):
    old, new = mac
    old.rename(tmp_path / "synced")
    old.symlink_to("../synced")
    assert move_in() is None and new.samefile(tmp_path / "synced")


@posix_only
def test_a_folder_with_no_games_is_not_taken(mac):
    old, new = mac
    (old / "klondike.sqlite").unlink()
    assert move_in() is None and not new.exists()


@posix_only
@pytest.mark.parametrize("hindrance", [Path.mkdir, lambda new: new.parent.rmdir()])
def test_one_that_cannot_move_is_left_to_be_merged(mac, hindrance):
    old, new = mac
    hindrance(new)
    assert move_in() == old and (old / "felt.jpg").exists()


@posix_only
def test_it_is_left_alone_if_the_two_are_one_or_a_directory_is_chosen(mac, monkeypatch, tmp_path):
    old, new = mac
    new.symlink_to(old)
    assert move_in() is None
    monkeypatch.setenv("KLONDIKE_DATA_DIR", str(tmp_path / "chosen"))
    assert move_in() is None and (old / "felt.jpg").exists()
