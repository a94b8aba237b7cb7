import pytest
from PySide6.QtWidgets import QProgressBar

from klondike_qt.analysis.review import review
from klondike_qt.engine import read_link
from klondike_qt.game.entries import Mark
from klondike_qt.game.rounds import Kind
from klondike_qt.ui.dialogs.review.dialog import ReviewDialog
from klondike_qt.ui.dialogs.review.subject import Subject
from klondike_qt.ui.lazy_dialogs import open_dialog
from support.dialogs import button, click, name_of, press, says, words
from support.games import case, play_to

TOO_FEW = "There were too few choices to judge your play."
LINK = read_link("klondike://deal/1?draw=1&moves=AHF.D.D.ACF")


@pytest.fixture
def look(game, window, show, qtbot, reviewer):
    def open_review(link=LINK, judged=True):
        dialog = show(ReviewDialog(game, Subject(link), window, judged=judged))
        if judged and reviewer.go_on.is_set():
            qtbot.waitUntil(lambda: is_done(dialog), timeout=60_000)
        return dialog

    return open_review


def is_done(dialog):
    return not dialog.findChild(QProgressBar).isVisible()


def shows(dialog, count):
    position = LINK._replace(moves=LINK.moves[:count]).position()
    return dialog.table.scene.position == position and dialog.chart.value() == count


@pytest.mark.parametrize("focus", [None, "To the end"])
def test_keys_step_and_jump_wherever_the_focus_is(look, focus):
    dialog = look(judged=False)
    if focus:
        button(dialog, focus).setFocus()
    steps = ("Left", 0), ("Right Right", 2), ("End Right", 4), ("Left", 3), ("Home", 0)
    for keys, count in steps:
        press(keys)
        assert shows(dialog, count), keys


def test_it_plays_to_the_end_and_then_from_the_start(look, qtbot):
    dialog = look(judged=False)
    press("Right Right Space")
    assert name_of(dialog.transport.play_button) == "Pause"
    qtbot.waitUntil(lambda: shows(dialog, 4))
    click(dialog, "Play the moves")
    assert shows(dialog, 0) and name_of(dialog.transport.play_button) == "Pause"


@pytest.mark.parametrize("key", ["Space", "Left", "Up"])
def test_taking_over_pauses(look, key):
    dialog = look(judged=False)
    press(f"Space {key}")
    assert name_of(dialog.transport.play_button) == "Play the moves"


def test_watching_is_free_until_judgements_are_asked_for(look, game, reviewer, heard, qtbot):
    dialog = look(judged=False)
    click(dialog, "Next move")
    assert heard[0].startswith("After move 1 of 4\nMoved the ace of hearts to its foundation")
    assert "counts as help" in words(dialog) and "%" not in words(dialog)
    assert not reviewer.calls and not game.ledger.was_helped(LINK.start)
    click(dialog, "Judge the moves")
    assert game.ledger.was_helped(LINK.start)
    qtbot.waitUntil(lambda: is_done(dialog))
    assert says(dialog, TOO_FEW)
    assert "counts as help" not in words(look(judged=False))


def test_a_failed_review_says_so_and_is_logged(look, reviewer, qtbot):
    reviewer.lost_at = 1000
    with qtbot.captureExceptions() as faults:
        dialog = look()
    assert "could not be finished" in words(dialog) and faults[0][0] is IndexError


def test_play_from_here_opens_practice_and_the_round_waits(look, game):
    play_to(game, LINK)
    own, dialog = game.round, look()
    press("Home Right Right")
    click(dialog, "Play from here")
    assert game.round.kind is not Kind.DEAL and game.round.link().moves == LINK.moves[:2]
    assert own.summary in game.waiting() and not dialog.isVisible()


def test_the_round_on_the_table_is_helped_before_a_judgement_shows(game, window):
    play_to(game, LINK)
    open_dialog("review", game, window)
    assert game.round.mark is Mark.HELPED


@pytest.mark.parametrize(
    ("slips", "last_card", "verdict"),
    [
        (0, -60, "You made no mistakes."),
        (0, 0, "No move was a mistake, and there is still a way on."),
        (4, -44, "No one move was a mistake, but small slips added up."),
    ],
)
def test_praise_is_given_only_when_the_books_bear_it_out(look, reviewer, slips, last_card, verdict):
    link = case("wins")
    reviewer.faults, reviewer.luck = dict.fromkeys(range(1, slips + 1), 4), {40: last_card}
    assert says(look(link._replace(moves=link.moves[:40])), verdict)


def test_with_damaged_weights_it_says_why_there_is_no_review(
    game, window, show, qtbot, damaged_weights, monkeypatch
):
    monkeypatch.setattr("klondike_qt.ui.dialogs.review.story.review", review)
    dialog = show(ReviewDialog(game, Subject(LINK), window, judged=True))
    qtbot.waitUntil(lambda: "missing or damaged" in words(dialog))
