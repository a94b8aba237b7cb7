"""The window, on findings that the test chooses."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication

from klondike_qt.analysis.habits import Habit
from klondike_qt.desktop.worker import Priority, Worker
from klondike_qt.engine import Card, read_link
from klondike_qt.engine.cards import UNKNOWN
from klondike_qt.engine.moves import DRAW
from klondike_qt.engine.verdicts import Verdict
from klondike_qt.game.entries import Mark, Outcome
from klondike_qt.game.rounds import Kind
from klondike_qt.ui.dialogs.review.dialog import ReviewDialog
from klondike_qt.ui.dialogs.review.subject import Subject
from klondike_qt.ui.lazy_dialogs import open_dialog
from klondike_qt.ui.wording.explanations import habit_name
from support.dialogs import button, click, name_of, press, says, words
from support.games import case, play_to
from support.reviews import is_done, listed

TOO_FEW = "There were too few choices to judge your play."
LINK = read_link("klondike://deal/1?draw=1&moves=AHF.D.D.ACF")


@pytest.fixture
def look(game, window, show, qtbot, reviewer):
    def open_review(link=LINK, judged=True, outcome=None):
        dialog = show(ReviewDialog(game, Subject(link, outcome), window, judged=judged))
        if judged and reviewer.go_on.is_set():
            qtbot.waitUntil(lambda: is_done(dialog), timeout=60_000)
        return dialog

    return open_review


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


def test_playing_stops_if_the_chart_is_dragged_to_the_end(look, qtbot):
    dialog = look(judged=False)
    press("Space")
    dialog.chart.setValue(4)
    qtbot.waitUntil(lambda: name_of(dialog.transport.play_button) == "Play the moves")
    assert shows(dialog, 4)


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


def test_marks_show_as_they_come_and_closing_stops_the_work(look, reviewer, qtbot):
    reviewer.faults = {1: 10, 4: 30}
    reviewer.go_on.clear()
    dialog = look()
    qtbot.waitUntil(lambda: len(listed(dialog)) == 1)
    assert dialog.sidebar.progress.value() == 2 and "Luck" not in words(dialog)
    press("Esc")
    qtbot.waitUntil(lambda: reviewer.cancelled)


def test_it_gives_way_to_the_coach_and_then_finishes(look, reviewer, qtbot):
    reviewer.faults = {1: 10, 4: 30}
    reviewer.go_on.clear()
    dialog, hints = look(), []
    qtbot.waitUntil(lambda: len(listed(dialog)) == 1)
    Worker(Priority.COACH).run(lambda _: None, hints.append)
    qtbot.waitUntil(lambda: bool(hints) and reviewer.calls == 2)
    reviewer.go_on.set()
    qtbot.waitUntil(lambda: len(listed(dialog)) == 2)


def test_it_opens_on_the_result_the_luck_and_the_costliest_habit(look, reviewer, heard):
    reviewer.faults, reviewer.luck = {1: 12, 2: 4, 3: 4, 4: 7}, {2: -20}
    reviewer.habits = dict.fromkeys((2, 3, 4), Habit.LOOK_FIRST) | {1: Habit.EARLY_HOME}
    dialog, habit = look(), habit_name(Habit.LOOK_FIRST)
    luck = "Luck was against you: the cards that turned up took 20 points of chance."
    assert heard[-1].splitlines()[:4] == ["4 moves so far", luck, "The habit that cost most", habit]
    assert "it cost 15 points" in words(dialog) and "is 99 moves" in words(dialog)
    assert "ccuracy" not in words(dialog) and name_of(dialog.focusWidget()) == "Show the moves"
    assert listed(dialog) == [
        f"Move 4: a costly move. {habit}. It cost 7 points of chance.",
        f"Move 1: a mistake. {habit_name(Habit.EARLY_HOME)}. It cost 12 points of chance.",
    ]


def test_a_costly_move_is_shown_on_the_table_before_it(look, reviewer, heard):
    reviewer.faults = {4: 30}
    dialog = look()
    press("Return")
    marks = dialog.table.scene.highlights
    assert shows(dialog, 3) and (marks.hint, marks.lit) == (DRAW, [Card.parse("AC")])
    assert heard[-1].startswith("Move 4: a blunder\nYou moved the ace of clubs")
    assert says(dialog, "Draw from the stock: 60%", "Your move in the round: 30%")
    press("Left")
    assert (marks.hint, marks.lit) == (None, ()) and says(dialog, "Chance of winning: 60%")


def test_the_strip_has_only_the_cards_seen_by_then(look):
    dialog = look(judged=False)
    for seen in (0, 0, 1, 2):
        assert len(set(dialog.table.strip.strip.cards) - {UNKNOWN}) == seen
        press("Right")


@pytest.mark.parametrize("size", [(320, 568), (568, 320), (1366, 768)], ids=str)
def test_page_keys_go_round_the_list_and_the_table_keeps_its_size(look, reviewer, window, size):
    window.resize(*size)
    reviewer.faults, reviewer.lost_at = {1: 10, 4: 10}, 3
    dialog = look()
    table, (down, up) = dialog.table.size(), ("PgDown", "PgUp")
    for key, count in ((down, 0), (down, 3), (down, 2), (down, 4), (up, 2), (up, 3)):
        press(key)
        QApplication.processEvents()
        assert shows(dialog, count) and dialog.table.size() == table, key
    press("Home Right PgDown")
    assert shows(dialog, 2)


@pytest.mark.parametrize("costly", [False, True])
def test_the_losing_move_is_listed_once_and_the_summary_keeps_the_answer(look, reviewer, costly):
    reviewer.faults, reviewer.lost_at = {4: 10} if costly else {}, 4
    dialog = look()
    assert "Move 4 lost the round" in words(dialog) and "To keep the win" not in words(dialog)
    press("PgDown")
    assert len(listed(dialog)) == 1 and "To keep the win, draw" in words(dialog)
    assert ("could not have known" in words(dialog)) != costly
    assert shows(dialog, 3) and dialog.table.scene.highlights.lit == [Card.parse("AC")]


def test_the_chart_and_the_list_lead_to_a_table(look, reviewer, window, qtbot):
    window.resize(1366, 768)
    reviewer.faults = {2: 10}
    dialog, left = look(), Qt.MouseButton.LeftButton
    chart, stops = dialog.chart, dialog.sidebar.stops
    for quarters in (4, 3):
        qtbot.mouseClick(chart, left, pos=QPoint(chart.width() * quarters // 4 - 1, 5))
        assert shows(dialog, quarters) and says(dialog, f"After move {quarters} of 4")
    qtbot.mouseClick(stops.viewport(), left, pos=stops.visualItemRect(stops.item(1)).center())
    assert shows(dialog, 1) and says(dialog, "Move 2: a mistake")


def test_enter_on_the_list_or_the_chart_goes_on_and_opens_no_practice(look, reviewer):
    reviewer.faults = {2: 10, 4: 10}
    dialog = look()
    for widget, count in ((dialog.sidebar.stops, 1), (dialog.chart, 3)):
        widget.setFocus()
        press("Return")
        assert shows(dialog, count) and dialog.isVisible()


def test_a_listed_cost_is_the_difference_of_the_figures_shown(look, reviewer):
    reviewer.luck, reviewer.faults = {1: -1.6}, {2: 15.8}  # From 58.4 to 42.6.
    dialog = look()
    press("PgDown")
    assert says(dialog, "Draw from the stock: 58%", "Your move in the round: 43%")
    assert listed(dialog) == ["Move 2: a mistake. It cost 15 points of chance."]


def test_vegas_is_judged_in_money(look, reviewer):
    reviewer.faults, reviewer.luck = {4: 30}, {1: 14}
    dialog = look(LINK._replace(variant="vegas"))
    assert "turned up gave $14" in words(dialog)
    assert listed(dialog) == ["Move 4: a blunder. It cost $30."]
    press("PgDown")
    assert says(dialog, "Expected money", "Your move in the round: −$6")


def test_that_the_deal_could_never_be_won_comes_straight_after_the_result(look, reviewer, heard):
    reviewer.deal, reviewer.luck = Verdict.UNWINNABLE, {4: -60}
    dialog = look(outcome=Outcome.LOST)
    assert heard[-1].startswith("Lost after 4 moves\nThis deal could never be won")
    assert "The figures go by the cards that you could see.\nLuck" in heard[-1]
    assert "Par" not in words(dialog)


def test_the_position_on_show_is_copied(look, heard):
    look()
    press("Left Left Ctrl+Shift+C")
    assert read_link(QGuiApplication.clipboard().text()) == LINK._replace(moves=LINK.moves[:2])
    assert heard[-1] == "Copied the link to this position."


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


def test_with_damaged_weights_it_says_why_and_still_steps(look, reviewer, damaged_weights):
    reviewer.stand_down()
    dialog = look()
    press("Left")
    assert shows(dialog, 3)
    click(dialog, "Summary")
    assert "missing or damaged" in words(dialog) and "no mistakes" not in words(dialog)
