from datetime import date, datetime, timedelta

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from klondike_qt.engine import Link
from klondike_qt.engine.rules import Rules
from klondike_qt.game.catalogue import FIRST_DAY, daily_deal
from klondike_qt.game.entries import Mark
from klondike_qt.game.events import Notice
from klondike_qt.solver.exact.shortest import shortest_win
from klondike_qt.ui.dialogs.daily.dialog import DailyDialog
from klondike_qt.ui.wording.names import long_day
from support.dialogs import (
    button,
    click,
    name_of,
    press,
    record,
    says,
    toggle_by_screen_reader,
    words,
)
from support.games import play

TODAY = date(2027, 2, 10)


def daily(game):
    """The day of the round on the table, and whether it was opened on that day."""
    return game.round.daily, game.store.was_opened(game.round.rules, game.round.daily)


@pytest.fixture
def look(game, window, show):
    def open_on(today=TODAY):
        game.clock.calendar = datetime(today.year, today.month, today.day, 12).timestamp()
        return show(DailyDialog(game, window))

    return open_on


def test_enter_plays_today(look, game):
    dialog = look()
    assert name_of(dialog.focusWidget()) == f"{long_day(TODAY)}, Today"
    press("Return")
    assert (game.round.start.deal, daily(game)) == (
        daily_deal(TODAY, Rules.CLASSIC_1),
        (TODAY, True),
    )


def test_a_past_day_in_the_other_mode(look, game, qtbot):
    dialog, day = look(), date(2027, 1, 5)
    for name in ("Draw 3", "Previous month", long_day(day)):
        click(dialog, name)
    assert "past days don’t mend a streak" in words(dialog)
    qtbot.mouseDClick(button(dialog, long_day(day)), Qt.MouseButton.LeftButton)
    assert (game.round.start.deal, game.round.start.draw) == (daily_deal(day, Rules.CLASSIC_3), 3)
    assert daily(game) == (day, False)


def test_keys_cross_months_and_stop_at_both_ends(look):
    dialog = look()
    for keys, day in (
        ("Right Down PgDown", TODAY),
        ("Up Up Left", date(2027, 1, 26)),
        ("Home Left", date(2026, 12, 31)),
        ("PgUp PgUp Left", FIRST_DAY),
        ("End", TODAY),
    ):
        press(keys)
        assert name_of(dialog.focusWidget()).startswith(long_day(day)), keys
        assert dialog.month.chosen == day
    assert not button(dialog, long_day(TODAY + timedelta(1))).isEnabled()


def test_wins_are_told_apart_in_words_and_make_the_streak(look, game):
    for back, on_time in ((1, True), (2, True), (3, False), (4, True)):
        record(game, "W", daily=TODAY - timedelta(back), on_its_day=on_time)
    dialog = look()
    assert says(dialog, "Streak: 2", "Days won: 4", "4 of 28 days won")
    press("Left Left")
    assert name_of(dialog.focusWidget()).endswith(", Won on the day, Clean")
    press("Left")
    assert name_of(dialog.focusWidget()).endswith(", Won, but not for the streak, Clean")
    click(dialog, "Draw 3")
    assert says(dialog, "Streak: 0", "Days won: 0")


def test_a_system_date_before_the_first_day_still_has_a_deal(look, game):
    early = date(2001, 3, 4)
    look(early)
    press("Left Right Right Return")
    assert (game.round.start.deal, daily(game)) == (
        daily_deal(early, Rules.CLASSIC_1),
        (early, True),
    )


def test_a_screen_reader_can_choose_a_day(look, game):
    dialog, day = look(), date(2027, 2, 3)
    toggle_by_screen_reader(dialog, long_day(day))
    click(dialog, "Play")
    assert daily(game) == (day, False)


@pytest.mark.parametrize("told", [True, False])
def test_it_follows_the_date_past_midnight(look, game, told):
    dialog, tomorrow = look(), TODAY + timedelta(1)
    game.clock.calendar += 24 * 3600
    if told:
        game.events.tell(Notice.NEW_DAY)
        assert name_of(dialog.focusWidget()) == f"{long_day(tomorrow)}, Today"
    press("Return")
    assert daily(game) == (tomorrow, True)


def test_a_chosen_past_day_stays_chosen_at_midnight(look, game):
    look()
    press("Left")
    game.clock.calendar += 24 * 3600
    press("Return")
    assert daily(game) == (TODAY - timedelta(1), False)


def test_a_waiting_day_is_in_progress_and_continues(look, game):
    look()
    press("Return")
    play(game, "D")
    begun = game.round
    game.switch(Rules.VEGAS_1)
    dialog = look()
    assert name_of(dialog.focusWidget()).endswith(", Today, In progress")
    click(dialog, "Continue")
    assert game.round.id == begun.id


def test_a_won_day_shows_its_figures_and_copies_them(look, game, qtbot):
    for back in (1, 0):
        record(game, "W", mark=Mark.HELPED, daily=TODAY - timedelta(back), on_its_day=True)
    link = Link(daily_deal(TODAY, Rules.CLASSIC_1), 1)
    par, dialog = len(shortest_win(link.opening())), look()
    qtbot.waitUntil(lambda: says(dialog, "Moves: 120", f"Par: {par}", "Time: 1:05"))
    assert says(dialog, "Round: With help")
    click(dialog, "Copy result")
    line = QGuiApplication.clipboard().text()
    assert all(fact in line for fact in (f"par {par}", "With help", "2 days", str(link)))


def test_a_result_copied_before_par_is_known_waits_for_it(look, game, qtbot):
    record(game, "W", daily=TODAY, on_its_day=True)
    QGuiApplication.clipboard().clear()
    click(look(), "Copy result")
    qtbot.waitUntil(lambda: QGuiApplication.clipboard().text() != "", timeout=20_000)
    assert "(par " in QGuiApplication.clipboard().text()


def test_a_month_is_complete_once_every_day_is_won(look, game):
    for day in range(1, 32):
        record(game, "W", daily=date(2027, 1, day), on_its_day=day % 2 == 0)
    dialog = look()
    assert not says(dialog, "Every day is won")
    press("PgUp")
    assert says(dialog, "Month complete!", "Every day is won")
