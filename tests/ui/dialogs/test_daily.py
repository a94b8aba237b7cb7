from datetime import date, datetime, timedelta

import pytest
from PySide6.QtCore import Qt

from klondike_qt.engine.rules import Rules
from klondike_qt.game.catalogue import FIRST_DAY, daily_deal
from klondike_qt.game.rounds import Daily
from klondike_qt.ui.dialogs.daily import DailyDialog
from klondike_qt.ui.dialogs.month import long_date
from support.dialogs import button, click, name_of, press, record, toggle_by_screen_reader, words

TODAY = date(2027, 2, 10)


@pytest.fixture
def look(game, window, show):
    def open_on(today=TODAY):
        game.clock.calendar = datetime(today.year, today.month, today.day, 12).timestamp()
        return show(DailyDialog(game, window))

    return open_on


def test_enter_plays_today(look, game):
    dialog = look()
    assert name_of(dialog.focusWidget()) == f"{long_date(TODAY)}, today"
    press("Return")
    assert (game.round.start.deal, game.round.daily) == (
        daily_deal(TODAY, Rules.CLASSIC_1),
        Daily(TODAY, True),
    )


def test_a_past_day_in_the_other_mode(look, game, qtbot):
    dialog, day = look(), date(2027, 1, 5)
    for name in ("Draw 3", "Previous month", long_date(day)):
        click(dialog, name)
    assert "past days don’t mend a streak" in words(dialog)
    qtbot.mouseDClick(button(dialog, long_date(day)), Qt.MouseButton.LeftButton)
    assert (game.round.start.deal, game.round.start.draw) == (daily_deal(day, Rules.CLASSIC_3), 3)
    assert game.round.daily == Daily(day, False)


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
        assert name_of(dialog.focusWidget()).startswith(long_date(day)), keys
        assert dialog.month.chosen == day
    assert not button(dialog, long_date(TODAY + timedelta(1))).isEnabled()


def test_wins_are_told_apart_in_words_and_make_the_streak(look, game):
    for back, on_time in ((1, True), (2, True), (3, False), (4, True)):
        record(game, "W", daily=Daily(TODAY - timedelta(back), on_time))
    dialog = look()
    assert {"Streak: 2", "Days won: 4"} <= set(words(dialog).splitlines())
    press("Left Left")
    assert name_of(dialog.focusWidget()).endswith(", won on the day")
    press("Left")
    assert name_of(dialog.focusWidget()).endswith(", won later")
    click(dialog, "Draw 3")
    assert {"Streak: 0", "Days won: 0"} <= set(words(dialog).splitlines())


def test_a_system_date_before_the_first_day_still_has_a_deal(look, game):
    early = date(2001, 3, 4)
    look(early)
    press("Left Right Right Return")
    assert (game.round.start.deal, game.round.daily) == (
        daily_deal(early, Rules.CLASSIC_1),
        Daily(early, True),
    )


def test_a_screen_reader_can_choose_a_day(look, game):
    dialog, day = look(), date(2027, 2, 3)
    toggle_by_screen_reader(dialog, long_date(day))
    click(dialog, "Play")
    assert game.round.daily == Daily(day, False)
