import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication, QListWidget, QProgressBar

from klondike_qt.analysis.review import review
from klondike_qt.desktop.worker import Priority, Worker
from klondike_qt.engine import Card, read_link
from klondike_qt.engine.moves import DRAW
from klondike_qt.engine.verdicts import Verdict
from klondike_qt.game.entries import Mark
from klondike_qt.game.rounds import Kind
from klondike_qt.solver import solve
from klondike_qt.ui.dialogs.review.dialog import ReviewDialog
from klondike_qt.ui.lazy_dialogs import open_dialog
from support.dialogs import button, click, name_of, press, says, words
from support.games import case, play_to, win

TOO_FEW = "There were too few choices to judge your play."
LINK = read_link("klondike://deal/1?draw=1&moves=AHF.D.D.ACF")


@pytest.fixture
def look(game, window, show, qtbot, reviewer):
    def open_review(link=LINK, judged=True):
        dialog = show(ReviewDialog(game, link, window, None, judged=judged))
        if judged and reviewer.go_on.is_set():
            qtbot.waitUntil(lambda: is_done(dialog), timeout=60_000)
        return dialog

    return open_review


def is_done(dialog):
    return not dialog.findChild(QProgressBar).isVisible()


def shows(dialog, count):
    position = LINK._replace(moves=LINK.moves[:count]).position()
    return dialog.view.table.position == position and dialog.chart.value() == count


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
    assert says(dialog, "Chance of winning: 60%", TOO_FEW) and shows(dialog, 1)
    assert "counts as help" not in words(look(judged=False))


def test_marks_show_as_they_come_and_closing_stops_the_work(look, reviewer, qtbot):
    reviewer.faults = {1: 10, 4: 30}
    reviewer.go_on.clear()
    dialog = look()
    qtbot.waitUntil(lambda: says(dialog, "Move 1: a mistake", "Mistakes: 1"))
    assert not is_done(dialog) and dialog.findChild(QProgressBar).value() == 2
    press("Esc")
    qtbot.waitUntil(lambda: reviewer.cancelled)


def test_it_gives_way_to_the_coach_and_then_finishes(look, reviewer, qtbot):
    reviewer.faults = {1: 10, 4: 30}
    reviewer.go_on.clear()
    dialog, hints = look(), []
    qtbot.waitUntil(lambda: says(dialog, "Mistakes: 1"))
    Worker(Priority.COACH).run(lambda _: None, hints.append)
    qtbot.waitUntil(lambda: bool(hints) and reviewer.calls == 2)
    reviewer.go_on.set()
    qtbot.waitUntil(lambda: is_done(dialog))
    assert says(dialog, "Mistakes: 2")


def test_it_goes_to_the_worst_fault_and_shows_the_better_move(look, reviewer, heard):
    reviewer.faults = {1: 10, 4: 30}
    dialog = look()
    marks = dialog.view.table.highlights
    assert shows(dialog, 3) and (marks.hint, marks.lit) == (DRAW, [Card.parse("AC")])
    assert says(dialog, "Move 4: a blunder", "Mistakes: 2", "Par: 99")
    assert "from 50% to 20%" in heard[-1] and "It was better to draw" in heard[-1]
    press("Left")
    assert (marks.hint, marks.lit) == (None, [])


@pytest.mark.parametrize("size", [(320, 568), (1366, 768)], ids=str)
def test_next_and_previous_mistake_go_round_and_pass_over_luck(look, reviewer, window, size):
    window.resize(*size)
    reviewer.faults, reviewer.luck, reviewer.lost_at = {1: 10, 4: 10}, {1: 30}, 3
    dialog = look()
    assert shows(dialog, 2) and "Bad luck: you could not have known" in words(dialog)
    table = dialog.view.size()
    for key, count in (("PgDown", 3), ("PgDown", 0), ("PgDown", 2), ("PgUp", 0), ("PgUp", 3)):
        press(key)
        QApplication.processEvents()
        assert shows(dialog, count) and dialog.view.size() == table, key
    press("Home Right")
    assert says(dialog, "Move 1: a lucky card", "Luck: +30")


def test_the_chart_and_the_key_moments_lead_to_a_table(look, reviewer, window, qtbot):
    window.resize(1366, 768)
    reviewer.luck = {2: -25}
    dialog = look()
    chart, moments = dialog.chart, dialog.findChild(QListWidget)
    qtbot.mouseClick(chart, Qt.MouseButton.LeftButton, pos=QPoint(chart.width() * 3 // 4, 20))
    assert shows(dialog, 3)
    place = moments.visualItemRect(moments.item(0)).center()
    qtbot.mouseClick(moments.viewport(), Qt.MouseButton.LeftButton, pos=place)
    assert shows(dialog, 2) and says(dialog, "Move 2: an unlucky card")


def test_vegas_is_judged_in_money(look, reviewer):
    reviewer.faults, reviewer.luck = {4: 30}, {1: 4}
    dialog = look(LINK._replace(variant="vegas"))
    assert "The expected money went from $14 to −$16" in words(dialog)
    assert says(dialog, "Luck: +$4")


def test_that_the_deal_could_never_be_won_is_said_first(look, reviewer, heard):
    reviewer.deal = Verdict.UNWINNABLE
    dialog = look()
    assert heard[0].startswith("This deal could never be won")
    assert "could never be won" in words(dialog) and says(dialog, "Par: none")


def test_a_failed_review_says_so_and_is_logged(look, reviewer, qtbot):
    reviewer.lost_at = 1000
    with qtbot.captureExceptions() as faults:
        dialog = look()
    assert "could not be finished" in words(dialog) and faults[0][0] is IndexError


def test_play_from_here_opens_practice_and_the_round_waits(look, game):
    play_to(game, LINK)
    own, dialog = game.round, look()
    press("Right Right")
    click(dialog, "Play from here")
    assert game.round.kind is not Kind.DEAL and game.round.link().moves == LINK.moves[:2]
    assert own.summary in game.waiting() and not dialog.isVisible()


def test_the_round_on_the_table_is_helped_before_a_judgement_shows(game, window):
    play_to(game, LINK)
    open_dialog("review", game, window)
    assert game.round.mark is Mark.HELPED


def test_only_a_whole_round_gives_its_result_an_accuracy(game, window, qtbot):
    def review_table():
        open_dialog("review", game, window)
        dialog = QApplication.activeModalWidget()
        qtbot.waitUntil(lambda: is_done(dialog))
        dialog.reject()
        return game.store.history(game.round.rules, 0, 1)[0]

    win(game)
    game.undo()
    assert review_table().accuracy is None
    game.redo()
    result = review_table()
    assert result.accuracy == 0.87 and result.ending.mark is Mark.CLEAN


def test_the_real_review_finds_the_losing_move(look, monkeypatch):
    monkeypatch.setattr("klondike_qt.ui.dialogs.review.dialog.review", review)
    link = read_link("klondike://deal/7?draw=3&moves=2C1.QS5.D.7H2.ADF.JC6")
    dialog = look(link)
    lost_at = dialog.chart.value()
    verdicts = [solve(link.opening().after(link.moves[:n])).verdict for n in (lost_at, lost_at + 1)]
    assert verdicts == [Verdict.WINNABLE, Verdict.UNWINNABLE]
    assert f"Move {lost_at + 1} lost the round" in words(dialog)
    assert dialog.view.table.highlights.lit == [link.moves[lost_at].card]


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
    monkeypatch.setattr("klondike_qt.ui.dialogs.review.dialog.review", review)
    dialog = show(ReviewDialog(game, LINK, window, None, judged=True))
    qtbot.waitUntil(lambda: "missing or damaged" in words(dialog))
