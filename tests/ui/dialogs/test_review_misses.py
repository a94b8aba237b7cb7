"""The real coach, on an endgame whose verdicts are the solver's."""

from random import Random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from klondike_qt.analysis.habits import Habit
from klondike_qt.engine import Card, read_link
from klondike_qt.engine.cards import Pile
from klondike_qt.engine.moves import go_home, write_moves
from klondike_qt.game.entries import Chooser, Outcome, Step
from klondike_qt.game.record import Record
from klondike_qt.solver import Verdict, solve
from klondike_qt.ui.dialogs.review.dialog import ReviewDialog
from klondike_qt.ui.dialogs.review.subject import Subject
from klondike_qt.ui.wording.explanations import habit_name
from support.dialogs import click, name_of, press, says, words
from support.fit import misfits
from support.games import case, play, play_to
from support.reviews import ENDGAME, is_done, listed

LEFT = Qt.MouseButton.LeftButton
QUESTION = "Find a better move, and play it on the table."


@pytest.fixture
def look(game, window, show, qtbot, reviewer):
    """At the round on the table, which has just lost the endgame."""
    reviewer.stand_down()
    game.change(speed="off")
    play_to(game, ENDGAME)

    def open_review(subject=None):
        subject = subject or Subject.of_round(game.round)
        dialog = show(ReviewDialog(game, subject, window, judged=True))
        qtbot.waitUntil(lambda: is_done(dialog), timeout=60_000)
        return dialog

    return open_review


def line(dialog):
    return write_moves(dialog.on_show.moves)


def point(dialog, pile):
    scene = dialog.table.scene
    x, y, width, height = scene.layout.run_box(scene.position, pile)
    return QPoint(round(x + width / 2), round(y + height / 2))


def test_the_blunder_is_explained_with_its_cards_lit(look):
    dialog = look()
    click(dialog, "Show the moves")
    assert says(dialog, "Move 3: a blunder", "Your move in the round: 0%")
    (miss,) = dialog.story.misses
    assert str(miss.why) in words(dialog) and "Move 3 lost the round" in words(dialog)
    lit = dialog.table.scene.highlights.lit
    assert sorted(lit) == sorted({Card.parse("6C"), *miss.why.cards})


def test_the_better_line_is_played_out_and_can_be_practised(look, game, qtbot, monkeypatch, heard):
    for pause in ("MOVE_MS", "DRAW_MS"):
        monkeypatch.setattr(f"klondike_qt.ui.dialogs.study.table.{pause}", 0)
    dialog = look()
    press("PgDown")
    click(dialog, "Play it out")
    qtbot.waitUntil(lambda: dialog.table.scene.highlights.hint is None)
    shown = dialog.table.scene.position
    assert line(dialog).startswith("D.D.D.") and solve(shown).verdict is Verdict.WINNABLE
    assert any(said.startswith("Moved the 6 of spades") for said in heard)
    click(dialog, "Play from here")
    assert game.position == shown


def test_the_list_names_no_habit_while_the_moves_are_to_be_found(look):
    dialog = look()
    habit = habit_name(dialog.story.misses[0].habit)
    assert habit in listed(dialog)[0]
    click(dialog, "Find them first")
    assert habit not in listed(dialog)[0] + words(dialog)


def test_finding_it_by_keys(look, qtbot, heard):
    dialog = look()
    click(dialog, "Find them first")
    assert says(dialog, QUESTION) and "%" not in words(dialog)
    assert dialog.table.scene.highlights.hint is None
    press("Right Return Return")
    qtbot.waitUntil(lambda: says(dialog, "There is a better move"))
    assert "That is the move that you played. It costs 100 points" in heard[-1]
    assert name_of(dialog.focusWidget()) == "Try again"
    press("Return D")
    qtbot.waitUntil(lambda: "Which card would you play?" in heard[-1])
    press("Return Return")
    qtbot.waitUntil(lambda: says(dialog, "Right!"))
    assert line(dialog) == "D.D.D.6SF" and name_of(dialog.focusWidget()) == "Summary"


def test_finding_it_by_mouse_changes_nothing_in_the_round(look, game, qtbot):
    dialog, before = look(), game.round.link()
    felt = dialog.table.view.viewport()
    QTest.mouseClick(felt, LEFT, pos=point(dialog, Pile.STOCK))
    assert dialog.on_show == before  # Only a question's table takes a move.
    click(dialog, "Find them first")
    QTest.mouseClick(felt, LEFT, pos=point(dialog, Pile.STOCK))
    qtbot.waitUntil(lambda: "Which card" in words(dialog))
    home = point(dialog, go_home(Card.parse("6S")).to)
    QTest.mousePress(felt, LEFT, pos=point(dialog, Pile.WASTE))
    QTest.mouseMove(felt, home)
    QTest.mouseRelease(felt, LEFT, pos=home)
    qtbot.waitUntil(lambda: says(dialog, "Right!"))
    assert game.round.link() == before


@pytest.mark.parametrize(("cost", "verdict"), [(4, "Right!"), (6, "There is a better move")])
def test_any_move_within_five_of_the_best_is_right(look, qtbot, monkeypatch, cost, verdict):
    dialog = look()
    (miss,) = dialog.story.misses
    judged = dialog.story.review.judgements[-1]
    near = judged._replace(chosen=miss.best._replace(chance=1 - cost / 100), fault=None)
    monkeypatch.setattr("klondike_qt.ui.dialogs.review.misses.judge", lambda *_: near)
    click(dialog, "Find them first")
    press("Right Return Return")
    qtbot.waitUntil(lambda: says(dialog, verdict))


def test_an_illegal_move_is_refused_and_the_answer_can_be_shown(look, heard):
    dialog = look()
    click(dialog, "Find them first")
    press("1 Return Esc 2 Return 3 Return")
    assert line(dialog) == "D.D" and says(dialog, QUESTION, heard[-1])
    click(dialog, "Show me")
    assert says(dialog, "Your move in the round: 0%") and dialog.table.scene.highlights.hint


def test_an_undone_move_is_listed_once_however_often_it_was_made(look, game):
    for _ in range(2):
        play(game, "D")
        game.undo()
        game.undo()
        play(game, "6CF")
    game.undo()
    play(game, "D.6SF")
    dialog = look()
    (row,) = listed(dialog)
    assert row.startswith("Move 3: a blunder. Undone.") and "no mistakes" not in words(dialog)
    press("PgDown Ctrl+Shift+C")
    assert read_link(QGuiApplication.clipboard().text()).moves == ENDGAME.moves[:2]


def test_a_move_that_the_coach_played_is_not_put_down_to_the_player(look, game):
    record = Record(ENDGAME.opening())
    for move in ENDGAME.moves:
        record.add(Step((move,), by=Chooser.COACH))
    dialog = look(Subject(ENDGAME, None, record, 0))
    assert "blunder" not in words(dialog) + "".join(listed(dialog))


def test_an_earlier_attempts_move_is_listed_unless_it_was_made_again(look, game):
    game.restart()
    play(game, "D.D.D")
    dialog = look()
    (row,) = listed(dialog)
    assert row.startswith("Move 3: a blunder. Attempt 1.")
    dialog.reject()
    game.undo()
    play(game, "6CF")
    (row,) = listed(look())
    assert "Attempt" not in row


def test_the_chart_gives_no_figure_for_a_table_that_it_does_not_draw(look, game):
    game.restart()
    play(game, "D")
    dialog = look()
    assert dialog.chart.caption == "100%"
    press("PgDown")
    assert "Attempt 1" in words(dialog)
    assert (dialog.chart.value(), dialog.chart.caption) == (1, "")
    press("PgUp")
    assert (dialog.chart.value(), dialog.chart.caption) == (1, "100%")


def test_straight_after_a_restart_it_reviews_the_attempt_before(look, game):
    game.restart()
    dialog = look()
    assert line(dialog) == "D.D.6CF" and "after 3 moves" in words(dialog)


def test_a_dead_end_is_a_loss(game):
    play_to(game, case("dead-ends", dead_end="yes"))
    game.admit_dead_end()
    assert Subject.of_round(game.round).outcome is Outcome.LOST


def test_ending_with_a_way_on_is_the_habit_of_giving_up(look, game):
    subject = Subject(ENDGAME._replace(moves=ENDGAME.moves[:2]))
    dialog = look(subject)
    assert not dialog.story.misses and dialog.story.habit is None
    dialog.reject()
    dialog = look(subject._replace(outcome=Outcome.ABANDONED))
    assert (dialog.story.habit, dialog.story.habit_cost) == (Habit.GAVE_UP, 100)
    press("Return")
    assert says(dialog, "There was a way on", "Stopping here: 0%", str(dialog.story.misses[0].why))


@pytest.mark.parametrize("size", [(320, 568), (568, 320)], ids=str)
def test_random_keys_and_clicks_break_nothing(look, game, window, size):
    window.resize(*size)
    dialog, random, before = look(), Random(size[0]), game.round.link()
    keys = "Left Right Up Down Home End PgUp PgDown D U 1 5 Ctrl+Shift+C"
    for _ in range(80):
        buttons = [b for b in dialog.sidebar.findChildren(QAbstractButton) if b.isVisible()]
        if random.random() < 0.4:
            press(random.choice(keys.split()))
        elif random.random() < 0.5 and buttons:
            QTest.mouseClick(random.choice(buttons), LEFT)
        else:
            pile = random.choice([Pile.STOCK, Pile.WASTE, random.choice([*Pile])])
            QTest.mouseClick(dialog.table.view.viewport(), LEFT, pos=point(dialog, pile))
        for _ in range(2):
            QApplication.processEvents()
        assert dialog.table.scene.position == dialog.on_show.position() and not misfits(dialog)
        assert dialog.focusWidget().isVisible() and dialog.focusWidget().isEnabled()
    assert game.round.link() == before
