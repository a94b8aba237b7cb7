from datetime import date
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from klondike_qt.engine import Link, read_link
from klondike_qt.engine.rules import Rules
from klondike_qt.game.entries import Mark
from klondike_qt.game.export import history_csv
from klondike_qt.game.rounds import Kind
from klondike_qt.game.saved import StoreError
from klondike_qt.game.skill import HALF_SKILL, RECENT, Charge
from klondike_qt.ui.dialogs.review.dialog import ReviewDialog
from klondike_qt.ui.dialogs.statistics.dialog import StatisticsDialog
from klondike_qt.ui.wording.names import percent
from support.dialogs import button, click, grade, name_of, press, record, says, words
from support.games import case, play, play_to, win


@pytest.fixture
def look(game, window, show):
    def open_statistics(*clicks):
        dialog = show(StatisticsDialog(game, window))
        for name in clicks:
            click(dialog, name)
        return dialog

    return open_statistics


def listed(dialog, row):
    return dialog.history.rounds.index(row).data(Qt.ItemDataRole.AccessibleTextRole)


def export(dialog, path, kind=0):
    click(dialog, "Export CSV…")
    chooser = dialog.findChild(QFileDialog)
    chooser.selectNameFilter(chooser.nameFilters()[kind])
    chooser.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    chooser.accept()


def test_the_figures_of_each_game(look, game):
    record(game, "WWWLAAAA", difficulty="hard")
    record(game, "WW", mark=Mark.HELPED, score=9000, difficulty="easy")
    record(game, "L", Rules.CLASSIC_3)
    play(game, "D")
    dialog = look()
    assert says(dialog, "Played: 11", "Won: 5", "Clean wins: 3", "Lost: 1", "Abandoned: 4")
    assert says(dialog, "Win rate: 50%", "Current streak: 2", "Best streak: 3", "High score: 500")
    assert says(dialog, "Best time: 1:05", "Fewest moves: 120")
    click(dialog, "Details")
    assert says(dialog, "Average win: 1:05", "Total time: 10:50")
    assert says(dialog, "Easy: 100%, 2 of 2", "Hard: 38%, 3 of 8")
    click(dialog, "Summary")
    click(dialog, "Draw 3")
    assert says(dialog, "Played: 1", "Win rate: 0%", "Best time: none")
    click(dialog, "Three passes")
    assert says(dialog, "Played: 0")


def test_the_usual_keys_turn_the_pages(look, game):
    record(game, "W")
    dialog = look()
    press("Ctrl+Tab")
    assert dialog.history.isVisible()
    press("Ctrl+Tab Ctrl+Tab")
    assert dialog.summary.isVisible()
    press("Ctrl+Shift+Backtab")
    assert says(dialog, "Average win: 1:05")


def test_vegas_shows_the_bank_with_the_round_in_play(look, game):
    record(game, "LL", Rules.VEGAS_3, score=-22)
    game.switch(Rules.VEGAS_3)
    play(game, "D")
    dialog = look()
    assert says(dialog, "Bank: −$96") and "High score" not in words(dialog)
    click(dialog, "History")
    assert "−$22" in listed(dialog, 0)


def test_skill_is_of_the_recent_rounds_and_comes_with_the_costliest_habit(look, game):
    charges = [Charge("early-home", 3, 50), *[Charge("idle-card", 4.5, 50)] * 2]
    charges += [Charge("no-such-habit", 20, 50), Charge(None, 30, 50)]
    grade(game, [2 * HALF_SKILL] * 5 + [HALF_SKILL] * RECENT, charges=charges)
    dialog = look()
    assert says(dialog, "Skill: 50", "From 1,200 choices in 20 recent rounds.")
    assert says(dialog, "A habit to work on: Building with no plan")
    assert "about 9 wins in 100 rounds. It came up 40 times in 1,200 choices." in words(dialog)
    assert "Chart of skill over time: 25 on " in words(dialog) and "and 50 now" in words(dialog)
    assert "Going home too soon" not in words(dialog)
    click(dialog, "Details")
    assert says(dialog, "Going home too soon: 3 (20 times)", "The wrong king: none")
    click(dialog, "Draw 3")
    assert says(dialog, "Too few choices to tell yet.") and "Going home" not in words(dialog)
    click(dialog, "Summary")
    assert "0 of the 50" in words(dialog) and "habit" not in words(dialog)


def test_in_vegas_a_habit_costs_money_and_a_trifle_or_a_one_off_is_not_named(look, game):
    once = [Charge("gave-up", 90, 90)]
    grade(game, [0.01], Rules.CLASSIC_1, [Charge("wrong-king", 0.3, 0)] * 3 + once)
    grade(game, [0.01], Rules.VEGAS_1, [Charge("wrong-king", 2, 0)] * 3)
    dialog = look()
    assert "about $6 a round" in words(dialog) and "Chart" not in words(dialog)
    click(dialog, "Classic")
    assert says(dialog, "A habit to work on: No habit stands out.")


def test_tab_reaches_each_figure_in_order(look, game):
    grade(game, [0.01] * 2)
    dialog, names = look(), []
    dialog.summary.setFocus()
    for _ in range(17):
        press("Tab")
        names.append(name_of(dialog.focusWidget()).partition(":")[0])
    assert names == [
        *("Win rate", "First try", "Current streak", "High score"),
        *("Skill", "Chart of skill over time", "A habit to work on"),
        *("Played", "Won", "Lost", "Abandoned", "Waiting"),
        *("Clean wins", "Best streak", "Best time", "Fewest moves", "Export CSV…"),
    ]


def test_tab_reaches_the_words_of_an_empty_history(look):
    dialog = look("History")
    button(dialog, "Close").setFocus()
    press("Shift+Tab")
    assert dialog.focusWidget().text().startswith("No round of this game has ended yet")


def test_a_rate_is_never_rounded_to_all_or_none():
    assert [percent(rate) for rate in (0, 0.001, 0.999, 1)] == ["0%", "1%", "99%", "100%"]


def test_with_no_rounds_it_says_so_and_offers_nothing(look):
    dialog = look()
    assert "Too few choices to tell yet: 0 of the 50" in words(dialog)
    assert not any(button(dialog, name).isEnabled() for name in ("Export CSV…", "Reset…"))
    click(dialog, "History")
    assert "No round of this game has ended yet" in words(dialog)
    assert not any(button(dialog, n).isEnabled() for n in ("Play this deal again", "Review"))


def test_history_tells_every_fact_of_a_round(look, game):
    record(game, "L", score=None)
    facts = {"daily": date(2026, 12, 25), "difficulty": "hard", "accuracy": 0.87}
    record(game, "W", mark=Mark.ASSISTED, score=900, **facts)
    dialog = look("History")
    assert listed(dialog, 0).startswith(
        "Won deal 1, Coach played, Daily, Hard, 120 moves, 1:05, 900 points, "
    )
    assert listed(dialog, 1).startswith("Lost deal 1, 120 moves, 1:05, ")
    assert "point" not in listed(dialog, 1)


@pytest.mark.parametrize("width", [320, 780])
def test_history_reads_only_the_pages_that_are_looked_at(look, game, window, monkeypatch, width):
    window.resize(width, 568)
    record(game, "WL" * 500)
    skips, history = [], game.store.history
    monkeypatch.setattr(game.store, "history", lambda *a: skips.append(a[1]) or history(*a))
    dialog = look("History")
    dialog.history.setFocus()
    dialog.grab()
    press("Z End Up")
    dialog.grab()
    assert dialog.history.chosen.start.deal == 2
    assert skips == [0, 900]


def test_play_again_deals_the_chosen_round(look, game):
    record(game, "WLA", Rules.CLASSIC_3)
    dialog = look("Draw 3", "History")
    dialog.history.setFocus()
    press("Down")
    assert not button(dialog, "Copy challenge").isEnabled()
    click(dialog, "Play this deal again")
    assert game.round.link() == Link(2, 3) and not dialog.isVisible()


def test_a_win_can_be_copied_as_a_challenge_and_reviewed(look, game, qtbot):
    link = win(game, seconds=60)
    dialog = look("History", "Copy challenge")
    copied = read_link(QGuiApplication.clipboard().text())
    assert copied == Link(link.deal, 1, challenge=(len(link.moves), 60, False))
    dialog.history.setFocus()
    press("Return")
    review = dialog.findChild(ReviewDialog)
    qtbot.waitUntil(lambda: "shortest win, is 99 moves" in words(review))
    click(review, "Close")
    assert dialog.isVisible()


@pytest.mark.parametrize(("way", "helped"), [("Return", False), ("Watch", False), ("Review", True)])
def test_a_lost_deal_is_helped_only_by_asking_for_a_review(look, game, way, helped):
    record(game, "L")
    dialog = look("History")
    dialog.history.setFocus()
    press(way) if way == "Return" else click(dialog, way)
    assert game.store.was_helped(1) == helped
    click(dialog.findChild(ReviewDialog), "Play from here")
    assert game.round.kind is not Kind.DEAL and not dialog.isVisible()


@pytest.mark.parametrize("line", ["D.??", "KSF"])
def test_damaged_moves_are_reported(look, game, line):
    record(game, "L", line=line)
    dialog = look("History", "Review")
    assert "can’t be shown" in words(dialog)
    assert QApplication.activeModalWidget() is dialog


def test_export_writes_the_file(look, game, tmp_path, heard):
    record(game, "WL")
    export(look(), tmp_path / "rounds")
    assert (tmp_path / "rounds.csv").read_bytes().decode() == history_csv(
        game.store, Rules.CLASSIC_1
    )
    assert [Path(said).name for said in heard] == ["rounds.csv"]


def test_the_second_kind_of_file_has_semicolons_and_no_decimal_mark(look, game, tmp_path):
    record(game, "WL")
    export(look(), tmp_path / "rounds", kind=1)
    written = (tmp_path / "rounds.csv").read_bytes().decode()
    assert written == history_csv(game.store, Rules.CLASSIC_1).replace(",", ";")
    assert "." not in written


def test_a_failed_export_names_the_cause(look, game, tmp_path):
    record(game, "W")
    dialog = look("Export CSV…")
    dialog.findChild(QFileDialog).fileSelected.emit(str(tmp_path / "gone" / "rounds.csv"))
    problem, _, cause = dialog.news.text().rpartition(": ")
    assert problem.startswith("Could not write") and cause not in ("", "Unknown error")


def test_reset_asks_first_and_clears_one_mode(look, game):
    record(game, "WL")
    record(game, "W", Rules.CLASSIC_3)
    play(game, "D")
    dialog = look("Reset…")
    question = QApplication.activeModalWidget()
    assert "can undo" in words(question) and "daily calendar" in words(question)
    click(question, "Cancel")
    assert game.ledger.statistics(Rules.CLASSIC_1).results == 2
    click(dialog, "Reset…")
    click(QApplication.activeModalWidget(), "Reset")
    assert (
        game.ledger.statistics(Rules.CLASSIC_1).results,
        game.ledger.statistics(Rules.CLASSIC_3).results,
    ) == (0, 1)
    assert "Played: 1" in words(dialog) and game.round.cursor == 1
    click(dialog, "Undo reset")
    assert says(dialog, "Played: 3", "Won: 1", "Lost: 1", "Waiting: 1", "The reset is undone.")
    with pytest.raises(ValueError, match="not enough"):
        button(dialog, "Undo reset")


def test_first_tries_are_counted_over_the_rounds_that_have_a_record(look, game):
    record(game, "WWWW")
    win(game)
    game.restart()
    win(game)
    assert says(look(), "Win rate: 100%", "First try: 50%")


def test_history_lists_a_rounds_attempts_and_opens_any(look, game):
    dead_end = case("dead-ends", dead_end="yes")
    play_to(game, dead_end)
    game.clock.run(game, 70)
    game.restart()
    play(game, "D")
    game.new_deal()
    dialog = look("History")
    assert "2 attempts" in listed(dialog, 0)
    assert [dialog.attempts.item(row).text() for row in (0, 1)] == [
        f"Attempt 1: {len(dead_end.moves)} moves in 1:10",
        "Attempt 2: 1 move in 0:01",
    ]
    for moves in (len(dead_end.moves), 1):
        click(dialog, "Watch")
        review = QApplication.activeModalWidget()
        assert len(review.story.moves) == moves
        review.reject()
        dialog.attempts.setCurrentRow(1)
    click(dialog, "Summary")
    assert not dialog.attempts.isVisible()


def test_a_failed_reset_names_the_cause(look, game, monkeypatch):
    def refuse(rules, moment):
        raise StoreError("database or disk is full")

    record(game, "W")
    monkeypatch.setattr(game.store, "reset_statistics", refuse)
    dialog = look("Reset…")
    click(QApplication.activeModalWidget(), "Reset")
    assert dialog.news.text() == "Nothing was reset: database or disk is full"


def test_closing_it_stops_a_review_that_is_open_over_it(look, game, reviewer, qtbot):
    record(game, "L")
    reviewer.go_on.clear()
    dialog = look("History", "Review")
    qtbot.waitUntil(lambda: reviewer.calls == 1)
    dialog.reject()
    qtbot.waitUntil(lambda: reviewer.cancelled)
