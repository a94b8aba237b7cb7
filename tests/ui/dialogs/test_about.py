import re
import sys
from importlib.metadata import requires

import pytest

from klondike_qt import __version__
from klondike_qt.ui.dialogs import about
from support.dialogs import words


def test_it_names_the_version_and_every_dependency(window, show):
    text = words(show(about.AboutDialog(window)))
    assert f"Version {__version__}" in text and "LGPL v3" in text
    for requirement in requires("klondike-qt"):
        assert re.match(r"\w+", requirement)[0] in text


@pytest.mark.parametrize("compiled", [True, False])
def test_it_says_whether_the_solver_is_compiled(window, show, monkeypatch, compiled):
    monkeypatch.setattr(about, "is_compiled", lambda: compiled)
    text = words(show(about.AboutDialog(window)))
    assert ("It is compiled" in text, "not compiled" in text) == (compiled, not compiled)


def test_a_package_says_where_its_licences_are(window, show, monkeypatch, tmp_path):
    (tmp_path / "licences").mkdir()
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(tmp_path / "klondike"))
    text = words(show(about.AboutDialog(window)))
    assert "PyInstaller" in text
    assert str(tmp_path.resolve() / "licences") in text
