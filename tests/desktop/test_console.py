import sys

import pytest

from klondike_qt import __version__
from klondike_qt.arguments import parse
from klondike_qt.desktop import console


@pytest.fixture
def boxes(monkeypatch):
    shown = []
    monkeypatch.setattr(console, "show_box", lambda text, is_fault: shown.append((text, is_fault)))
    return shown


@pytest.mark.parametrize(
    "word, said, is_fault",
    [
        ("--version", f"klondike {__version__} (", False),
        ("--help", "--version  show the version", False),
        ("0", "1 to 1,000,000", True),
        ("--deal", "unrecognized arguments", True),
    ],
)
def test_with_no_console_the_answer_comes_in_a_box(monkeypatch, boxes, word, said, is_fault):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    with pytest.raises(SystemExit), console.last_words_shown():
        parse([word])
    [(text, warned)] = boxes
    assert said in text
    assert warned == is_fault


def test_a_pipe_gets_the_answer_and_no_box(capsys, boxes):
    with pytest.raises(SystemExit), console.last_words_shown():
        parse(["--version"])
    assert __version__ in capsys.readouterr().out
    assert boxes == []
