from pathlib import Path

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from klondike_qt.engine import Link, read_link
from klondike_qt.engine.rules import Rules
from klondike_qt.game.export import history_csv
from klondike_qt.game.rounds import Mark
from klondike_qt.game.saved import StoreError
from klondike_qt.ui.dialogs.chart import percent
from klondike_qt.ui.dialogs.replay import ReplayDialog
from klondike_qt.ui.dialogs.statistics import StatisticsDialog
from support.dialogs import button, click, press, record, words
from support.games import play, win


@pytest.fixture
def look(game, window, show):
    def open_statistics(*clicks):
        dialog = show(StatisticsDialog(game, window))
        for name in clicks:
            click(dialog, name)
        return dialog

    return open_statistics


def cells(dialog, row):
    table = dialog.history
    shown = (n for n in range(table.rounds.columnCount()) if not table.isColumnHidden(n))
    return [table.rounds.index(row, column).data() for column in shown]


def export(dialog, path):
    click(dialog, "Export CSV…")
    chooser = dialog.findChild(QFileDialog)
    chooser.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    chooser.accept()


def test_the_figures_of_each_mode(look, game):
    record(game, "WWWLAAAAWW")
    record(game, "L", Rules.CLASSIC_3)
    play(game, "D")
    dialog = look()
    assert set(words(dialog).splitlines()) >= {
        *("Played: 11", "Won: 5", "Lost: 1", "Abandoned: 4", "Win rate: 50%"),
        *("Current streak: 2", "Best streak: 3", "Best time: 1:05", "Fewest moves: 120"),
    }
    assert dialog.chart.accessibleDescription() == (
        "50% over 10 rounds. 60% in the first 5, and 40% in the latest 5."
    )
    click(dialog, "Draw 3")
    assert {"Played: 1", "Win rate: 0%", "Best time: none yet"} <= set(words(dialog).splitlines())


def test_a_rate_is_never_rounded_to_all_or_none():
    assert [percent(rate) for rate in (0, 0.001, 0.999, 1)] == ["0%", "1%", "99%", "100%"]


def test_with_no_rounds_it_says_so_and_offers_nothing(look):
    dialog = look()
    assert "once two rounds have ended" in dialog.chart.accessibleDescription()
    assert not any(button(dialog, name).isEnabled() for name in ("Export CSV…", "Reset…"))
    click(dialog, "History")
    assert "No round has ended yet" in words(dialog)
    assert not any(button(dialog, n).isEnabled() for n in ("Play again", "Replay"))


def test_history_gives_the_same_facts_in_a_narrow_window(look, game):
    record(game, "LW", mark=Mark.ASSISTED)
    dialog = look("History")
    assert cells(dialog, 0)[1:] == ["2", "Won", "120", "1:05", "Yes"]
    dialog.resize(320, 500)
    deal, *rest = cells(dialog, 0)
    assert deal.startswith("2\n") and rest == ["Won\nassisted", "120 moves\n1:05"]
    assert dialog.history.chosen.start.deal == 2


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
    click(dialog, "Play again")
    assert game.round.link() == Link(2, 3) and not dialog.isVisible()


def test_a_win_can_be_copied_as_a_challenge_and_replayed(look, game):
    link = win(game, seconds=60)
    dialog = look("History", "Copy challenge")
    copied = read_link(QGuiApplication.clipboard().text())
    assert copied == Link(link.deal, 1, challenge=(len(link.moves), 60))
    dialog.history.setFocus()
    press("Return")
    assert dialog.findChild(ReplayDialog).slider.maximum() == len(link.moves)


@pytest.mark.parametrize("line", ["D.??", "KSF"])
def test_damaged_moves_are_reported(look, game, line):
    record(game, "L", line=line)
    dialog = look("History", "Replay")
    assert "can’t be replayed" in words(dialog)
    assert QApplication.activeModalWidget() is dialog


def test_export_writes_the_file(look, game, tmp_path, heard):
    record(game, "WL")
    export(look(), tmp_path / "rounds")
    assert (tmp_path / "rounds.csv").read_bytes().decode() == history_csv(
        game.store, Rules.CLASSIC_1
    )
    assert [Path(said).name for said in heard] == ["rounds.csv"]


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
    assert "backup" in words(question) and "daily calendar" in words(question)
    click(question, "Cancel")
    assert game.ledger.statistics(Rules.CLASSIC_1).ended == 2
    click(dialog, "Reset…")
    click(QApplication.activeModalWidget(), "Reset")
    assert (
        game.ledger.statistics(Rules.CLASSIC_1).ended,
        game.ledger.statistics(Rules.CLASSIC_3).ended,
    ) == (0, 1)
    assert "Played: 1" in words(dialog) and game.round.cursor == 1


def test_a_failed_reset_names_the_cause(look, game, monkeypatch):
    def refuse(draw):
        raise StoreError("database or disk is full")

    record(game, "W")
    monkeypatch.setattr(game.store, "reset_statistics", refuse)
    dialog = look("Reset…")
    click(QApplication.activeModalWidget(), "Reset")
    assert dialog.news.text() == "Nothing was reset: database or disk is full"
