"""Train, in the real window."""

import re

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from klondike_qt.analysis.habits import Habit
from klondike_qt.engine import Card, Link, read_link
from klondike_qt.engine.cards import Pile
from klondike_qt.engine.moves import read_moves
from klondike_qt.game.entries import Mark
from klondike_qt.game.skill import Charge
from klondike_qt.train.lessons import LESSONS
from klondike_qt.train.puzzle import Puzzle
from klondike_qt.train.schedule import DAY
from klondike_qt.ui.dialogs.study import table
from klondike_qt.ui.wording import lessons
from support.dialogs import click, name_of, press, says, words
from support.puzzles import KING, SHIFT, charge, end_with, write_puzzles
from support.reviews import Reviewer, is_done
from support.stores import everything


@pytest.fixture
def player(sit, tmp_path, monkeypatch):
    folder = write_puzzles(tmp_path / "puzzles", [KING, SHIFT], "klondike://deal/9\tD")
    monkeypatch.setattr("klondike_qt.ui.dialogs.train.library.FOLDER", folder)
    monkeypatch.setattr(table, "MOVE_MS", 0)
    monkeypatch.setattr(table, "DRAW_MS", 0)
    yield sit("klondike://deal/617?draw=1&moves=AHF.D", stored=True, speed="off")
    while dialog := QApplication.activeModalWidget():
        dialog.reject()


@pytest.fixture
def front(qtbot):
    def dialog_in_front():
        dialog = QApplication.activeModalWidget()
        dialog.activateWindow()
        qtbot.waitUntil(dialog.isActiveWindow)
        return dialog

    return dialog_in_front


@pytest.fixture
def wait_for(qtbot):
    return lambda dialog, line: qtbot.waitUntil(lambda: says(dialog, line), timeout=60_000)


def focus():
    return name_of(QApplication.focusWidget())


def click_on(dialog, pile):
    scene = dialog.table.scene
    x, y, width, height = scene.layout.run_box(scene.position, pile)
    at = QPoint(round(x + width / 2), round(y + height / 2))
    QTest.mouseClick(dialog.table.view.viewport(), Qt.MouseButton.LeftButton, pos=at)


def sit_at(player, front, puzzle):
    """As a mistake of the player's own."""
    end_with(player.game, puzzle.link, charge(puzzle))
    player.keys("T")
    click(front(), "Solve five puzzles")
    return front()


def test_a_sitting_is_played_ends_and_leaves_the_round_as_it_was(player, front, wait_for):
    game = player.game
    game.clock.run(game, 7)
    player.keys("T")
    home, before = front(), everything(game.store)
    assert "damaged puzzle" in (game.store.path.parent / "errors.log").read_text()
    press("Return")
    sitting = front()
    assert says(sitting, "Puzzle 1 of 2") and sitting.table.strip.isVisible()

    click_on(sitting, Pile.WASTE)
    wait_for(sitting, "There is a better move")
    assert Card.parse("KS") in sitting.table.scene.highlights.lit
    assert [each.solved for each in game.store.tries()] == [False]
    assert focus() == "Try again"
    press("Return D")
    wait_for(sitting, "Right!")
    assert sitting.table.scene.position == KING.link.position()

    press("Return D D U D D D D")
    click_on(sitting, Pile.WASTE)
    click_on(sitting, Pile.DIAMONDS)  # The first click sent it home.
    press("7 Return Return")
    wait_for(sitting, "Right!")
    press("Return")
    assert says(sitting, "Right at the first try: 1 of 2.", "1 puzzle will come back in a day.")
    game.clock.run(game, 60)
    press("Return")
    assert front() is home
    after = everything(game.store)
    assert (after.rounds, after.results, game.round.seconds) == (before.rounds, before.results, 7)


def test_each_move_and_verdict_is_spoken_but_no_hidden_card(player, front, heard, qtbot):
    def hears(text):
        qtbot.waitUntil(lambda: text in " ".join(heard), timeout=60_000)

    player.keys("T")
    click(front(), "Solve five puzzles")
    sitting = front()
    hears("What would you play?")
    click_on(sitting, Pile.WASTE)
    hears("Moved the king of spades to empty column 2")
    hears("There is a better move")
    click(sitting, "Show me")
    hears("The answer")
    click(sitting, "Next puzzle")
    hears("Puzzle 2 of 2")
    click(sitting, "Show me")
    hears("Moved the 4 of clubs onto the 5 of diamonds in column 6.")


def test_a_wrong_try_leaves_the_answer_to_be_found(player, front, wait_for):
    player.keys("T")
    (lesson,) = (each for each in LESSONS if each.habit is SHIFT.habit)
    click(front(), lessons.words(lesson).title)
    click(front(), "Try its puzzles")
    sitting = front()
    click_on(sitting, Pile.WASTE)
    wait_for(sitting, "There is a better move")
    assert "shift the stock" in words(sitting) and "4 of clubs" not in words(sitting)
    click(sitting, "Show me")
    wait_for(sitting, "The answer")
    right, tempting = words(sitting).split("The tempting move")
    assert "4 of clubs" in right and "shift the stock" not in right
    assert "shift the stock" in tempting and "4 of clubs" not in tempting


def test_the_next_puzzle_starts_on_the_stock(player, front, wait_for):
    player.keys("T")
    click(front(), "Solve five puzzles")
    sitting = front()
    press("7")
    click(sitting, "Show me")
    wait_for(sitting, "The answer")
    click(sitting, "Next puzzle")
    assert QApplication.focusWidget().pile is Pile.STOCK


def test_the_better_plan_is_not_given_away_or_said_twice(player, front, wait_for):
    link = read_link(
        "klondike://deal/721940?draw=1&moves=D.D.D.D.D.D.D.D.D.D.D.D.D.7D4.6C4.D.D.D.D.D.D.D.4C1"
        ".3D1.D.ACF.D.ASF.2SF.D.D.D.D.D.D.D.D.D.D.D.D.D.D.D.QC6.D.D.D.D.JH6.TS6.8S3.5H3.KD1.D.D.D"
        ".D.D.D.D.D.D.D.D.D.D.D.D.8H4.7C4.2CF.3SF.AHF.D.D.D.D.D.D.D.D.D.D.D.4SF.5SF.9D5.6S3.D.D.D"
        ".D.KS6.D.D.D.D.QH6.D.D.D.D.D.D.D.D.D.D.D.D.D.JS6.D.D.D.D"
    )
    right, wrong = map(read_moves, ("D.D.D.D.D.D.TH6.9S6", "5D3"))
    sitting = sit_at(player, front, Puzzle(link, right, wrong, Habit.IDLE_CARD))
    click_on(sitting, Pile.WASTE)
    wait_for(sitting, "There is a better move")
    verdict = str(sitting.notes.note.page)
    assert "cover the 6 of spades" in verdict and "10 of hearts" not in verdict
    click(sitting, "Show me")
    wait_for(sitting, "The answer")
    assert "10 of hearts" not in words(sitting).split("Your move in the round")[1]


def test_an_answer_is_told_as_far_as_its_reason_and_a_stop_is_named(player, front, wait_for):
    link = read_link(
        "klondike://deal/141968?draw=1&moves=D.D.D.JH4.D.D.6S5.D.JC3.D.ASF.D.D.D.D.D.D.D.D.AHF."
        "D.D.D.TS4.D.D.TD3.D.D.5H5.D.ADF.D.2C6"
    )
    sitting = sit_at(player, front, Puzzle(link, read_moves("2HF.2DF"), (), Habit.GAVE_UP))
    click(sitting, "Show me")
    wait_for(sitting, "The answer")
    assert says(
        sitting,
        "Move the 2 of hearts to its foundation",
        "Move the 2 of diamonds to its foundation",
        "Moving the 2 of diamonds turns up a card in column 2.",
        "You stopped here.",
    )


def test_an_own_mistake_is_priced_first_and_returns_in_disguise(player, front, wait_for):
    game = player.game
    end_with(game, KING.link, charge(KING))
    player.keys("T")
    home = front()
    assert "1 puzzle will be from your own rounds." in words(home)
    assert "counts as a review" in words(home) and not game.store.was_helped(24)
    press("Return")
    sitting = front()
    assert "your own round of deal 24" in words(sitting) and game.store.was_helped(24)
    click(sitting, "Show me")
    wait_for(sitting, "The answer")
    game.clock.calendar += DAY
    press("Esc")
    assert "1 puzzle will be back" in words(front())
    press("Return")
    sitting = front()
    assert sitting.table.scene.position.waste[-1] in map(Card.parse, ("KH", "KD"))
    click_on(sitting, Pile.WASTE)
    wait_for(sitting, "There is a better move")
    assert "king of spades" not in words(sitting) and "king of" in words(sitting)


def test_every_lesson_says_its_worth_and_cost_and_plays_its_example(player, front, qtbot):
    player.keys("T")
    front()
    press("Tab Return")
    dialog = front()
    for lesson in LESSONS:
        text = lessons.words(lesson)
        assert says(dialog, text.title, *text.paragraphs, text.cost, text.caption)
        assert "model pupil" in words(dialog) and focus() == "Play the example"
        worths = [line.figure for line in dialog.notes.note.page.lines if line.figure]
        assert worths and all(re.fullmatch(r"\+\d+\.\d", each) for each in worths)
        press("Return")
        end = read_link(lesson.example).position().after(lesson.line)
        qtbot.waitUntil(lambda end=end: dialog.table.scene.position == end)
        press("PgDown")
    assert player.game.round.mark is Mark.CLEAN
    assert {each.habit for each in LESSONS} == set(Habit)  # Statistics may lead to any.


def test_statistics_leads_to_the_lesson_and_that_to_its_puzzles(player, front):
    end_with(player.game, Link(7, 1), *[Charge("stock-shift", 3, 50)] * 3)
    player.keys("Ctrl+I")
    click(front(), "Take its lesson")
    assert front().lesson.habit is Habit.STOCK_SHIFT
    click(front(), "Try its puzzles")
    assert front().solving.posed.puzzle == SHIFT


def test_the_review_leads_to_the_lesson(player, front, qtbot):
    with Reviewer().standing_in() as reviewer:
        reviewer.faults, reviewer.habits = {1: 20}, {1: Habit.EARLY_HOME}
        player.keys("R")
        review = front()
        qtbot.waitUntil(lambda: is_done(review))
    click(review, "Take its lesson")
    assert front().lesson.habit is Habit.EARLY_HOME


def test_the_tutor_is_a_button_away(player, front):
    player.keys("T")
    click(front(), "Play with the tutor")
    assert QApplication.activeModalWidget() is None
    assert player.game.round.mark is Mark.HELPED and player.line == ""
