import pytest
from PySide6.QtGui import QGuiApplication

from klondike_qt.engine import Link, Move
from klondike_qt.engine.links import MOST_MOVES, MOST_TEXT, Challenge
from klondike_qt.game.rounds import Ending, Mark, Outcome
from klondike_qt.ui.dialogs.open_deal import OpenDealDialog
from klondike_qt.ui.wording.sharing import challenge_message
from support.cases import rows
from support.dialogs import button, click, press


@pytest.fixture
def dialog(game, window, show):
    return show(OpenDealDialog(game, window))


def paste(text):
    QGuiApplication.clipboard().setText(text)
    press("Ctrl+A Del Ctrl+V")


def test_a_typed_number_opens_on_enter(dialog, game):
    press("Return 4 2")
    assert dialog.verdict.text() == "Opens deal 42, draw 1."
    press("Return")
    assert game.round.link() == Link(42, 1) and not dialog.isVisible()


def test_enter_on_cancel_cancels(dialog, game):
    press("4 2")
    button(dialog, "Cancel").setFocus()
    press("Return")
    assert game.round.start.deal == 617 and not dialog.isVisible()


def test_the_reference_texts(dialog):
    for row in rows("typed-deals"):
        paste(row["text"])
        refused = row["deal"].startswith("refused")
        assert dialog.open_button.isEnabled() != refused, row
        assert dialog.verdict.text().startswith(f"Opens deal {row['deal']},") != refused, row


def test_markup_is_shown_as_typed_and_spoken_once_typing_stops(dialog, heard, qtbot):
    qtbot.keyClicks(dialog.field, "<b>hello</b>")
    qtbot.waitUntil(lambda: bool(heard))
    assert heard == ["There is no deal number or link in “<b>hello</b>”."]
    assert dialog.verdict.textFormat().name == "PlainText"


def test_the_mode_follows_a_link_and_then_returns_to_the_players(dialog):
    paste("klondike://deal/5?draw=3")
    assert dialog.draw.value == 3
    paste("5")
    assert dialog.draw.value == 1


def test_a_plain_deal_can_be_opened_in_the_other_mode(dialog, game):
    paste("klondike://deal/5?draw=3")
    click(dialog, "Draw 1")
    click(dialog, "Open")
    assert game.round.link() == Link(5, 1)


def test_a_challenge_message_opens_in_its_own_mode_only(dialog, game):
    paste(challenge_message(Link(9, 3), Ending(Outcome.WON, 120, 65, 0, Mark.ASSISTED)))
    assert dialog.verdict.text() == "Opens deal 9, draw 3, with 120 moves and 1:05 to beat."
    click(dialog, "Draw 1")
    click(dialog, "Open")
    assert (game.round.link(), game.round.challenge) == (
        Link(9, 3),
        Challenge(120, 65, helped=True),
    )


def test_the_longest_link_arrives_whole(dialog, game):
    link = Link(1, 1, (Move.parse("D"),) * MOST_MOVES)
    paste(str(link).rjust(MOST_TEXT))
    press("Return")
    assert game.round.practice and game.round.link() == link


@pytest.mark.parametrize("filler", [" ", "x", "🂡"], ids=["spaces", "letters", "cards"])
def test_megabytes_are_refused_and_never_read_cut_short(dialog, game, filler):
    paste("klondike://deal/5?draw=1 " + filler * 3_000_000)
    press("Return")
    assert "too long" in dialog.verdict.text()
    assert dialog.isVisible() and game.round.start.deal == 617
    press("7")
    assert dialog.verdict.text() == "Opens deal 7, draw 1."
