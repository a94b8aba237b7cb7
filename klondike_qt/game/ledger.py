"""The player's standing across rounds: statistics, the bank, the daily deal and help taken."""

from datetime import date
from enum import Enum, auto

from klondike_qt.engine import Link
from klondike_qt.engine.rules import Rules
from klondike_qt.game.catalogue import daily_rules
from klondike_qt.game.events import Event, Events, Notice, Opened, Played
from klondike_qt.game.results import DailyWin, Statistics
from klondike_qt.game.rounds import Round
from klondike_qt.game.saved import Saved, Store


class DailyState(Enum):
    WAITING = auto()
    IN_PROGRESS = auto()
    WON = auto()


class Ledger:
    """Adds the unfinished rounds to what the store knows of the ended ones."""

    def __init__(self, store: Store, saved: Saved, events: Events) -> None:
        self._store, self._saved, self._events = store, saved, events
        # The table shows these two every second, so they are kept until a round ends.
        self._banked: dict[Rules, int] = {}
        self._daily_wins: dict[Rules, dict[date, DailyWin]] = {}
        events.listen(self._notice)

    def statistics(self, rules: Rules) -> Statistics:
        return self._store.statistics(rules)._replace(in_progress=len(self._under_way(rules)))

    def reset_statistics(self, rules: Rules) -> None:
        self._store.reset_statistics(rules)
        self._events.tell(Notice.STATISTICS)

    def bank(self, rules: Rules) -> int:
        """Counts each unfinished round at what it would pay if it ended now."""
        if rules not in self._banked:
            self._banked[rules] = self._store.statistics(rules).total_score
        return self._banked[rules] + sum(round_.score for round_ in self._under_way(rules))

    def daily_wins(self, rules: Rules) -> dict[date, DailyWin]:
        rules = daily_rules(rules)
        if rules not in self._daily_wins:
            self._daily_wins[rules] = self._store.daily_wins(rules)
        return self._daily_wins[rules]

    def daily_state(self, day: date, rules: Rules) -> DailyState:
        if day in self.daily_wins(rules):
            return DailyState.WON
        days = (r.daily.day for r in self._under_way(daily_rules(rules)) if r.daily)
        return DailyState.IN_PROGRESS if day in days else DailyState.WAITING

    def note_help(self, start: Link) -> None:
        """Call before showing anything that the coach or a review has found out about a deal."""
        saved, on_table = self._saved, self._saved.rounds[-1]
        if on_table.helped and on_table.start == start:
            return
        mark = on_table.mark
        if start.deal is not None:
            self._store.note_help(start)
        for round_ in saved.rounds + saved.replaced:
            round_.helped |= round_.start == start
        self._store.save(saved)
        if on_table.mark is not mark:
            self._events.tell(Notice.MARK)

    def _under_way(self, rules: Rules) -> list[Round]:
        return [r for r in self._saved.rounds if r.counts and r.played and r.rules is rules]

    def _notice(self, event: Event) -> None:
        won = isinstance(event, Played) and event.after.is_won
        if won or isinstance(event, Opened) or event is Notice.STATISTICS:
            self._banked, self._daily_wins = {}, {}
