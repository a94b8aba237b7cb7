import sys

import pytest
from PySide6.QtCore import QUrl
from PySide6.QtGui import QFileOpenEvent

from klondike_qt.arguments import parse
from klondike_qt.desktop.launches import TOKEN, OpenedLinks, Request
from support.typed_tables import DIGITS, MID_GAME


@pytest.mark.parametrize("deal", [None, "617", "deal 617, Vegas", f"Classic\n{MID_GAME}"], ids=str)
@pytest.mark.parametrize("draw, variant", [(None, None), (3, "three-pass"), (None, "classic")])
def test_a_request_reaches_the_running_game_whole(monkeypatch, deal, draw, variant):
    monkeypatch.setenv(TOKEN, "abc")
    message = Request(deal, draw, variant).pack()
    assert message.index(b"\n") == len(message) - 1
    assert Request.unpack(message) == Request(deal, draw, variant, "abc")


def test_only_links_come_through_when_cocoa_resends_the_command_line(qapp, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["/venv/bin/klondike", "klondike://deal/5?draw=3", "617"])
    links, opened, unparsed = OpenedLinks(), [], "klondike://deal 617?draw=3"
    links.opened.connect(opened.append)
    for name in (*sys.argv, "klondike_qt", unparsed):
        links.eventFilter(qapp, QFileOpenEvent(QUrl.fromLocalFile(name)))
    links.eventFilter(qapp, QFileOpenEvent(QUrl(sys.argv[1])))  # Clicked later on.
    assert opened == [unparsed, sys.argv[1]]


def test_the_command_line_takes_a_variant_and_a_table(tmp_path):
    arguments = parse([DIGITS, "--variant", "Vegas"])
    assert (arguments.deal, arguments.variant) == (DIGITS, "vegas")
    (tmp_path / "table.txt").write_text(MID_GAME, "utf-16", newline="")
    assert parse(["--table", str(tmp_path / "table.txt")]).deal == MID_GAME


@pytest.mark.parametrize(
    "words, cause",
    [
        (["--variant", "spider"], "three-pass"),
        ([DIGITS[:-3]], "4H is missing"),
        ([f"pass 2\n{MID_GAME}", "--variant", "vegas", "--draw", "1"], "no pass “2”"),
        (["--table", "absent.txt"], "'absent.txt': No such file"),
        (["617", "--table", "a.txt"], "not both"),
    ],
)
def test_a_bad_variant_or_table_is_told_its_cause(capsys, words, cause):
    with pytest.raises(SystemExit, match="2"):
        parse(words)
    assert cause in capsys.readouterr().err
