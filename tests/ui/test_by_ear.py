"""What a screen reader is given. `tests/system` has what the real Orca makes of it."""

import re
from pathlib import Path

import pytest
from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication

from klondike_qt.engine.cards import Pile
from klondike_qt.ui import announce, voice
from klondike_qt.ui.dialogs.help.reader import read_page
from klondike_qt.ui.dialogs.study.dialog import StudyDialog
from klondike_qt.ui.table.reading_keys import READING_KEYS
from klondike_qt.ui.wording import names
from support.reviews import ENDGAME, is_done

KEYS = [QKeySequence(key).toString() for key in READING_KEYS]
DREW = "Drew the 4 of diamonds, over the ace of clubs and the 4 of hearts."


@pytest.fixture
def events(monkeypatch, qapp):
    """Turns the voice on. Each event that it sends, with the name in focus at the time."""
    sent = []

    class Listening:
        isActive = staticmethod(lambda: True)

        @staticmethod
        def updateAccessibility(event):
            sent.append((event.message(), QApplication.focusWidget().accessibleName()))

    monkeypatch.setattr(voice, "BREATH_MS", 0)
    speaker = voice.Voice()
    monkeypatch.setattr(announce, "_voice", lambda: speaker)
    for module in (announce, voice):
        monkeypatch.setattr(module, "QAccessible", Listening)
    yield sent
    speaker.deleteLater()


def test_a_pile_leads_with_the_news_until_the_focus_leaves(sit, events, qtbot, monkeypatch):
    monkeypatch.setattr(voice, "ANNOUNCES", False)
    player = sit("Deal 1, draw 3")
    stock = player.controller.keyboard.buttons.at(Pile.STOCK)
    qtbot.waitUntil(lambda: "Deal 1" in stock.accessibleName() + stock.accessibleDescription())
    player.keys("D")
    qtbot.waitUntil(lambda: player.focus == f"{DREW} Stock, 21 cards")
    player.keys("O")
    qtbot.waitUntil(lambda: stock.accessibleDescription() == "The foundations are empty.")
    player.keys("Right D")
    qtbot.waitUntil(lambda: player.focus.endswith("and the 7 of spades. Waste, 6 cards"))
    assert (stock.accessibleName(), stock.accessibleDescription()) == ("Stock, 18 cards", "")
    player.keys("Left Right")
    assert player.focus == "Waste, 10 of diamonds, over 3 of spades, 7 of spades, 6 cards"
    assert not events


def test_windows_and_macos_get_one_announcement_before_the_pile(sit, events, qtbot, monkeypatch):
    monkeypatch.setattr(voice, "ANNOUNCES", True)
    player = sit("Deal 1, draw 3")
    qtbot.waitUntil(lambda: bool(events))
    player.keys("D")
    qtbot.waitUntil(lambda: player.focus == "Stock, 21 cards")
    assert events[1:] == [(DREW, "Stock, 24 cards")]
    assert not QApplication.focusWidget().accessibleDescription()


def test_the_keys_read_the_table_and_change_nothing(sit, heard):
    player = sit("klondike://deal/1?draw=3&moves=AHF.D.4D6", show_clock=False)
    player.keys("6")
    shown, position = player.status, player.game.position
    player.keys("C E O I L")
    waste = "Waste, ace of clubs, over 4 of hearts, 2 cards. Stock, 21 cards."
    assert heard[-5:-1] == [
        "Column 6, 5 face down, 5 of clubs, 4 of diamonds.",
        waste,
        "Foundations: ace of hearts.",
        "Deal: 1. Moves: 3. 1 card home, 20 face down.",
    ]
    assert "Column 6, 4 of diamonds, up to 5 of clubs, 5 face down. Column 7" in heard[-1]
    assert heard[-1].endswith(f"{waste} Foundations: ace of hearts.")
    hidden = [*position.stock]
    for column, count in zip(position.columns, position.face_down, strict=True):
        hidden += column[:count]
    assert not any(names.card(card) in heard[-1] for card in hidden)
    assert (player.status, player.game.position) == (shown, position)
    assert not player.game.round.helped
    player.keys("P C E O L")
    assert heard[-4:] == ["Paused."] * 4


def test_enter_on_an_empty_pile_is_answered(sit, heard):
    player = sit("Deal 1, draw 3")
    player.keys("Right Enter")
    assert heard[-1] == "Waste, empty"


def test_a_review_has_the_keys_and_none_clashes(sit, heard, qtbot):
    player = sit(str(ENDGAME))
    player.keys("R")
    dialog = player.window.findChild(StudyDialog)
    qtbot.waitUntil(lambda: dialog.isActiveWindow() and is_done(dialog), timeout=60_000)
    player.keys("O I")
    assert heard[-2].startswith("Foundations: 6 of clubs") and "Move 3 lost the round" in heard[-1]
    keys = [key for each in dialog.findChildren(QShortcut) for key in each.keys()]  # noqa: SIM118
    keys += [
        key for each in player.window.commands.findChildren(QAction) for key in each.shortcuts()
    ]
    assert not {key.toString() for key in keys} & {*KEYS, "Shift+K"}
    dialog.reject()


def test_the_help_and_the_guide_list_the_keys():
    guide = (Path(__file__).parents[2] / "docs" / "by-ear.md").read_text(encoding="utf-8")
    assert set(KEYS) <= set(re.findall("<th.*?>(.*?)</th>", read_page("controls")))
    assert set(KEYS) <= set(re.findall("`(.*?)`", guide))
