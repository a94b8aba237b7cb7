"""The game as the window sees it: it takes an intent, saves, and tells its listeners."""

from collections.abc import Callable, Sequence
from datetime import date
from random import Random
from typing import Any

from klondike_qt.engine import Link, Move, Position
from klondike_qt.engine.dead_ends import is_dead_end
from klondike_qt.engine.finish import finish_line
from klondike_qt.engine.places import safe_moves
from klondike_qt.engine.reasons import Reason
from klondike_qt.game.catalogue import daily_deal, pick_deal
from klondike_qt.game.clock import Clock
from klondike_qt.game.events import (
    Arrival,
    Event,
    Notice,
    Opened,
    Played,
    Refusal,
    Refused,
    Undone,
)
from klondike_qt.game.lifecycle import Lifecycle, PickDeal
from klondike_qt.game.results import Records, Statistics
from klondike_qt.game.rounds import Daily, Round, Step
from klondike_qt.game.saved import PRACTICE, Store
from klondike_qt.game.settings import Settings, is_valid

SAVE_CLOCK_EVERY = 5  # Seconds.


def _random_deal(kind: str, draw: int) -> int:
    return pick_deal(kind, draw, Random())


class Game:
    def __init__(self, store: Store, clock: Clock, pick: PickDeal = _random_deal) -> None:
        self.store = store
        self.clock = clock
        self.listeners: list[Callable[[Event], None]] = []
        self.stuck = False  # "No moves left" is up.
        self.records: Records | None = None  # Of a win just made.
        self.finish_moves: tuple[Move, ...] | None = None
        self._away = False
        self._rounds = Lifecycle(store, clock, pick)
        self.arrival = self._rounds.arrival
        self._review()

    @property
    def round(self) -> Round:
        return self._rounds.round

    @property
    def position(self) -> Position:
        return self.round.position

    @property
    def settings(self) -> Settings:
        return self._rounds.saved.settings

    @property
    def paused(self) -> bool:
        return self.settings.paused

    @property
    def shelved(self) -> Round | None:
        return self._rounds.seat.shelved

    @property
    def practising(self) -> bool:
        return self._rounds.saved.practising

    @property
    def can_practise(self) -> bool:
        return not self.practising and self._rounds.unfinished(PRACTICE) is not None

    @property
    def clock_running(self) -> bool:
        waiting = self.paused or self._away
        return self.round.started and self.round.outcome is None and not waiting

    def statistics(self, draw: int) -> Statistics:
        round_ = self._rounds.unfinished(draw)
        return self.store.statistics(draw)._replace(in_progress=int(bool(round_ and round_.played)))

    def tell(self, event: Event) -> None:
        for listener in self.listeners:
            listener(event)

    # Moves

    def play(self, move: Move, reason: Reason | None = None, *, instead: bool = False) -> bool:
        """Plays a move, or refuses it. A `reason` marks the program's own choice.

        With `instead`, the move takes the place of the last step.
        """
        if self.paused:
            return False
        if self.position.is_won:
            self.tell(Refused(Refusal.WON))
            return False
        round_ = self.round
        start = round_.cursor - instead
        standing = round_.standings[start]
        if not standing.position.allows(move):
            why = Refusal.NOT_THERE if move.card else Refusal.NOTHING_TO_DRAW
            self.tell(Refused(why, move, move.card))
            return False
        moves = [move]
        if self.settings.auto_home:
            after = standing.after(Step((move,)))
            keep = after.progress.brought_down | ({move.card} if instead and move.card else set())
            moves += safe_moves(after.position, keep)
        round_.seek(start)
        self._commit(Step(tuple(moves)), reason)
        return True

    def send_safe_cards(self) -> None:
        self._play_all(safe_moves(self.position), Refusal.NOTHING_SAFE)

    def finish(self) -> None:
        self._play_all(self.finish_moves or (), Refusal.NO_FINISH, finish=True)

    def undo(self) -> None:
        if self.round.cursor:
            self.rewind(self.round.cursor - 1)
        else:
            self.tell(Refused(Refusal.NOTHING_TO_UNDO))

    def rewind(self, cursor: int) -> None:
        if not self.paused:
            self._seek(cursor)
            self.stuck = False
            self.tell(Undone(self.round.steps[cursor]))

    def redo(self) -> None:
        round_, before = self.round, self.position
        if round_.cursor == len(round_.steps):
            self.tell(Refused(Refusal.NOTHING_TO_REDO))
        elif not self.paused:
            self._seek(round_.cursor + 1)
            self.tell(Played(before, round_.steps[round_.cursor - 1]))

    def admit_dead_end(self) -> None:
        self.stuck = True
        self.tell(Notice.STUCK)

    # Rounds

    def new_deal(self) -> None:
        self._arrive(lambda: self._rounds.new_deal(self.round.draw))

    def restart(self) -> None:
        self._arrive(self._rounds.restart)

    def bring_back(self) -> None:
        if self.shelved:
            self._arrive(self._rounds.bring_back)

    def set_draw(self, draw: int) -> None:
        if draw != self.round.draw:
            self._arrive(lambda: self._rounds.go_to(draw))

    def set_practising(self, practising: bool) -> None:
        if self.can_practise if practising else self.practising:
            seat = PRACTICE if practising else self._rounds.saved.draw
            self._arrive(lambda: self._rounds.go_to(seat))

    def open(self, link: Link) -> None:
        today = self.clock.today()
        is_daily = not link.moves and link.deal == daily_deal(today, link.draw)
        daily = Daily(today, on_time=True) if is_daily else None
        self._arrive(lambda: self._rounds.open(link, daily))

    def open_daily(self, day: date, draw: int) -> None:
        daily = Daily(day, on_time=day == self.clock.today())
        self._arrive(lambda: self._rounds.open(Link(daily_deal(day, draw), draw), daily))

    # The clock and the settings

    def tick(self) -> None:
        """Brings the round's time up to date. Call it every second while the clock runs."""
        before = self.round.seconds
        self._count_time()
        if self.round.seconds // SAVE_CLOCK_EVERY != before // SAVE_CLOCK_EVERY:
            self._rounds.save()

    def set_away(self, away: bool) -> None:
        """Whether the table is out of sight: minimised, closed or behind a dialog."""
        if away != self._away:
            self.save()
            self._away = away

    def set_paused(self, paused: bool) -> None:
        if paused != self.paused:
            self._set(paused=paused)
            self.tell(Notice.PAUSE)

    def save(self) -> None:
        self._count_time()
        self._rounds.save()

    def change(self, **settings: Any) -> None:
        for name, value in settings.items():
            if not is_valid(name, value):
                raise ValueError(f"{value!r} is not a choice for {name}")
        self._set(**settings)
        self.tell(Notice.SETTINGS)

    def _set(self, **settings: Any) -> None:
        self._count_time()
        self._rounds.saved.settings = self.settings._replace(**settings)
        self._rounds.save()

    def _count_time(self) -> None:
        lap = self.clock.lap()
        if self.clock_running:
            self.round.seconds += lap

    def _play_all(self, moves: Sequence[Move], refusal: Refusal, finish: bool = False) -> None:
        if not moves:
            self.tell(Refused(refusal))
        elif not self.paused:
            self._commit(Step(tuple(moves), finish))

    def _commit(self, step: Step, reason: Reason | None = None) -> None:
        self._count_time()
        round_, before = self.round, self.position
        round_.play(step)
        counts = round_.outcome is None and not self.practising
        first_assist = reason is not None and counts and not round_.assisted
        round_.assisted |= first_assist
        self.records = self._rounds.moved()
        self._review()
        self.tell(Played(before, step, reason=reason, first_assist=first_assist))

    def _seek(self, cursor: int) -> None:
        self._count_time()
        self.round.seek(cursor)
        self.records = self._rounds.moved()
        self._review()

    def _arrive(self, change_round: Callable[[], Arrival]) -> None:
        self._set(paused=False)
        self.arrival = change_round()
        self.stuck, self.records = False, None
        self._review()
        self.tell(Opened(self.arrival))

    def _review(self) -> None:
        position, progress, *_ = self.round.standing
        self.finish_moves = finish_line(position)
        noticed = self.stuck or progress.has_seen_stock(position)
        self.stuck = noticed and is_dead_end(position, progress.most_home)
