import pytest
from PySide6.QtGui import QGuiApplication

from klondike_qt.engine import Link, Move, read_link
from klondike_qt.engine.links import MOST_MOVES, MOST_TEXT, Challenge
from klondike_qt.engine.rules import Rules
from klondike_qt.game.entries import Ending, Mark, Outcome
from klondike_qt.game.rounds import Kind
from klondike_qt.ui.dialogs.open_deal.dialog import OpenDealDialog
from klondike_qt.ui.wording.sharing import challenge_message
from support.cases import rows
from support.dialogs import button, click, press
from support.typed_tables import MID_GAME, MID_GAME_UNSEEN, TYPED, UNSEEN


@pytest.fixture
def dialog(game, window, show):
    return show(OpenDealDialog(game, window))


def paste(text):
    QGuiApplication.clipboard().setText(text)
    press("Ctrl+A Del Ctrl+V")


def test_a_typed_number_opens_on_enter(dialog, game):
    press("Return 4 2")
    assert dialog.verdict.text() == "Opens deal 42 (Classic, draw 1)."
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
        assert dialog.verdict.text().startswith(f"Opens deal {row['deal']} (") != refused, row


def test_the_reference_tables_are_pictured_or_refused(dialog):
    for text, link in TYPED:
        paste(text)
        position = None if link.startswith("refused") else read_link(link).position()
        assert dialog.picture.position == position, text
        assert dialog.open_button.isEnabled() == bool(position), text
    assert dialog.verdict.text() == "Move 1, KSF, is illegal on that table."


def test_the_picture_shows_the_face_up_cards_and_no_others(dialog):
    def picture(text):
        paste(text)
        return dialog.picture.grab().toImage()

    assert picture(MID_GAME) == picture(MID_GAME_UNSEEN) != picture(UNSEEN) != picture("")
    assert picture(MID_GAME.replace("4: QS", "4: QC").replace("6C QC", "6C QS")) != picture(
        MID_GAME
    )
    assert "Column 4, queen of spades" in dialog.picture.accessibleDescription()


@pytest.mark.parametrize("first_line", ["", "Vegas, draw 3, 3rd pass\n", "Stuck on the 7D, help\n"])
def test_while_a_table_is_typed_enter_starts_a_line_and_on_an_empty_one_opens(
    dialog, game, qtbot, first_line
):
    text = first_line + UNSEEN + "\nwaste: 2S"
    for line in text.split("\n"):
        qtbot.keyClicks(dialog.field, line)
        press("Return")
    assert dialog.verdict.text().endswith("44 unknown cards will be filled in at random.")
    assert dialog.isVisible()
    press("Return")
    assert game.round.kind is not Kind.DEAL and game.position.waste == read_link(text).table.waste
    assert game.round.rules is read_link(text).rules


@pytest.mark.parametrize("text", ["deal 5, Vegas, draw 3", "Vegas, draw 3, deal 5"])
def test_enter_opens_a_number_with_its_game(dialog, game, qtbot, text):
    qtbot.keyClicks(dialog.field, text)
    press("Return")
    assert game.round.link() == Link(5, 3, variant="vegas")


def test_a_pasted_table_opens_on_enter_in_the_game_chosen_if_that_has_its_pass(dialog, game):
    paste(f"Three passes, draw 1, pass 2\n{MID_GAME}")
    assert dialog.verdict.text().endswith("for practice. The stock is on pass 2.")
    click(dialog, "Vegas")
    assert (dialog.verdict.text(), dialog.picture.position) == ("This game has no pass “2”.", None)
    click(dialog, "Draw 3")
    dialog.field.setFocus()
    press("Return")
    assert game.position == read_link(f"Vegas, draw 3, pass 2\n{MID_GAME}").table


def test_a_first_pass_is_said_too_in_a_game_that_counts_them(dialog):
    paste(f"Vegas, 3-card draw\n{MID_GAME}")
    said = "Opens this table (Vegas, draw 3) for practice. The stock is on pass 1."
    assert dialog.verdict.text() == said


def test_a_paste_that_is_too_long_leaves_what_was_typed(dialog, qtbot):
    qtbot.keyClicks(dialog.field, "1: 7D")
    QGuiApplication.clipboard().setText("x" * (MOST_TEXT + 1))
    press("Ctrl+V")
    assert "too long" in dialog.verdict.text()
    press("Return 2")
    assert dialog.field.toPlainText() == "1: 7D\n2"


def test_the_example_can_be_opened_or_undone(dialog):
    press("4 2")
    click(dialog, "Example table")
    assert dialog.verdict.text().startswith("Opens this table")
    press("Ctrl+Z")
    assert dialog.field.toPlainText() == "42"


def test_markup_is_shown_as_typed_and_spoken_once_typing_stops(dialog, heard, qtbot):
    qtbot.keyClicks(dialog.field, "<b>hello</b>")
    qtbot.waitUntil(lambda: bool(heard))
    assert heard == ["There is no deal number or link in “<b>hello</b>”."]
    assert dialog.verdict.textFormat().name == "PlainText"


def test_the_game_follows_a_link_and_then_returns_to_the_players(dialog):
    paste("klondike://deal/5/vegas?draw=3")
    assert dialog.rules.value is Rules.VEGAS_3
    paste("5")
    assert dialog.rules.value is Rules.CLASSIC_1


def test_a_plain_deal_can_be_opened_in_the_other_mode(dialog, game):
    paste("klondike://deal/5?draw=3")
    click(dialog, "Draw 1")
    click(dialog, "Open")
    assert game.round.link() == Link(5, 1)


def test_a_challenge_message_opens_in_its_own_mode_only(dialog, game):
    paste(challenge_message(Link(9, 3), Ending(Outcome.WON, 120, 65, 0, Mark.ASSISTED)))
    assert (
        dialog.verdict.text() == "Opens deal 9 (Classic, draw 3), with 120 moves and 1:05 to beat."
    )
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
    assert game.round.kind is not Kind.DEAL and game.round.link() == link


@pytest.mark.parametrize("filler", [" ", "x", "🂡"], ids=["spaces", "letters", "cards"])
def test_megabytes_are_refused_and_never_read_cut_short(dialog, game, filler):
    paste("klondike://deal/5?draw=1 " + filler * 3_000_000)
    press("Return")
    assert "too long" in dialog.verdict.text()
    assert dialog.isVisible() and game.round.start.deal == 617
    press("7")
    assert dialog.verdict.text() == "Opens deal 7 (Classic, draw 1)."
