"""The player's standing across rounds: statistics, the bank, the daily deal and help taken."""

from datetime import date
from enum import Enum, auto

from klondike_qt.engine import Link
from klondike_qt.engine.rules import Rules
from klondike_qt.game.catalogue import daily_rules
from klondike_qt.game.events import Event, Events, Notice, Opened, Played
from klondike_qt.game.lifecycle import Lifecycle
from klondike_qt.game.results import DailyWin, Statistics, daily_streak
from klondike_qt.game.saved import Store


class DailyState(Enum):
    WAITING = auto()
    IN_PROGRESS = auto()
    WON = auto()


class Ledger:
    def __init__(self, store: Store, rounds: Lifecycle, events: Events) -> None:
        self._store, self._rounds, self._events = store, rounds, events
        # The table shows these every second, so they are kept until a round ends or leaves it.
        self._banked: dict[Rules, int] = {}  # But for the round on the table.
        self._daily_wins: dict[Rules, dict[date, DailyWin]] = {}
        self._days_under_way: dict[Rules, set[date]] = {}
        events.listen(self._notice)

    def statistics(self, rules: Rules) -> Statistics:
        return self._store.statistics(rules)

    def reset_statistics(self, rules: Rules) -> None:
        self._store.reset_statistics(rules, self._rounds.moment())
        self._events.tell(Notice.STATISTICS)

    def undo_reset(self, rules: Rules) -> None:
        self._store.undo_reset(rules, self._rounds.moment())
        self._events.tell(Notice.STATISTICS)

    def bank(self, rules: Rules) -> int:
        """Counts each unfinished round at what it would pay if it ended now."""
        on_table = self._rounds.round.score if self._is_on_table(rules) else 0
        if rules not in self._banked:
            self._banked[rules] = self._store.statistics(rules).total_score - on_table
        return self._banked[rules] + on_table

    def daily_wins(self, rules: Rules) -> dict[date, DailyWin]:
        rules = daily_rules(rules)
        if rules not in self._daily_wins:
            self._daily_wins[rules] = self._store.daily_wins(rules)
        return self._daily_wins[rules]

    def streak_to(self, day: date, rules: Rules) -> int:
        """The daily streak as it stood on a day. It is 0 if that day's win didn't count."""
        wins = self.daily_wins(rules)
        return daily_streak(wins, day) if day in wins and wins[day].for_streak else 0

    def days_under_way(self, rules: Rules) -> set[date]:
        """The days whose deal has been begun, and not yet won."""
        rules, day = daily_rules(rules), self._rounds.round.daily
        if rules not in self._days_under_way:
            self._days_under_way[rules] = self._store.days_under_way(rules)
        on_table = {day} if day and self._is_on_table(rules) else set()
        return (self._days_under_way[rules] | on_table) - self.daily_wins(rules).keys()

    def daily_state(self, day: date, rules: Rules) -> DailyState:
        if day in self.daily_wins(rules):
            return DailyState.WON
        return DailyState.IN_PROGRESS if day in self.days_under_way(rules) else DailyState.WAITING

    def was_helped(self, start: Link) -> bool:
        return start.deal is not None and self._store.was_helped(start.deal)

    def note_help(self, start: Link) -> None:
        """Call before showing anything that the coach or a review has found out about a deal."""
        on_table = self._rounds.round
        mark = on_table.mark
        if start.deal is not None and not self.was_helped(start):
            self._store.note_help(start.deal)
        for round_ in filter(None, (on_table, self._rounds.saved.round)):
            # Help follows the cards, which a number deals alike in every game.
            round_.helped |= (round_.start.deal, round_.start.table) == (start.deal, start.table)
        self._rounds.save()
        if on_table.mark is not mark:
            self._events.tell(Notice.MARK)

    def _is_on_table(self, rules: Rules) -> bool:
        round_ = self._rounds.round
        return round_.counts and round_.played and round_.rules is rules

    def _notice(self, event: Event) -> None:
        won = isinstance(event, Played) and event.after.is_won
        if won or isinstance(event, Opened) or event is Notice.STATISTICS:
            self._banked, self._daily_wins, self._days_under_way = {}, {}, {}
