"""The game as the window sees it: it takes an intent, saves, and tells its listeners."""

from collections.abc import Callable, Sequence
from datetime import date
from random import Random
from typing import TYPE_CHECKING, Any

from klondike_qt.engine import Link, Move, Position
from klondike_qt.engine.dead_ends import is_dead_end
from klondike_qt.engine.finish import finish_line
from klondike_qt.engine.places import safe_moves
from klondike_qt.engine.rules import Rules
from klondike_qt.game.catalogue import daily_deal, daily_rules, pick_deal
from klondike_qt.game.clock import Clock
from klondike_qt.game.events import (
    Arrival,
    Events,
    Notice,
    Opened,
    Played,
    Refusal,
    Refused,
    Undone,
)
from klondike_qt.game.ledger import Ledger
from klondike_qt.game.lifecycle import Lifecycle, PickDeal
from klondike_qt.game.results import Records
from klondike_qt.game.rounds import Daily, Round, Step
from klondike_qt.game.saved import Store
from klondike_qt.game.settings import Settings, is_valid

if TYPE_CHECKING:
    from klondike_qt.analysis.hints import Hint
    from klondike_qt.analysis.losses import Loss

SAVE_CLOCK_EVERY = 5  # Seconds.


def _random_deal(kind: str, rules: Rules) -> int:
    return pick_deal(kind, rules, Random())


class Game:
    def __init__(self, store: Store, clock: Clock, pick: PickDeal = _random_deal) -> None:
        self.store = store
        self.clock = clock
        self.events = Events()
        self.stuck = False  # "No moves left" is up.
        self.records: Records | None = None  # Of a win made since the round came to the table.
        self.finish_moves: tuple[Move, ...] | None = None
        self._away = False
        self._rounds = Lifecycle(store, clock, pick)
        self._saved = self._rounds.saved
        self.first_arrival = self._rounds.first_arrival
        self.ledger = Ledger(store, self._saved, self.events)
        self._look_at_table()

    @property
    def round(self) -> Round:
        return self._rounds.round

    @property
    def position(self) -> Position:
        return self.round.position

    @property
    def waiting(self) -> list[Round]:
        """The latest first."""
        return [round_ for round_ in self._saved.rounds[-2::-1] if not round_.is_over]

    @property
    def replaced(self) -> Round | None:
        """The round on offer to bring back: this game's, if it has one."""
        latest_first = reversed(self._saved.replaced)
        return max(latest_first, key=lambda old: old.rules is self.round.rules, default=None)

    @property
    def settings(self) -> Settings:
        return self._saved.settings

    @property
    def paused(self) -> bool:
        return self.settings.paused

    @property
    def clock_running(self) -> bool:
        return self.round.started and not (self.round.ending or self.paused or self._away)

    # Moves

    def play(self, move: Move, hint: "Hint | None" = None, *, instead: bool = False) -> bool:
        """Plays a move, or refuses it. A `hint` marks the coach's own choice.

        With `instead`, the move takes the place of the last step.
        """
        if self.paused:
            return False
        if self.position.is_won:
            self.events.tell(Refused(Refusal.WON))
            return False
        start = self.round.cursor - instead
        snapshot = self.round.snapshots[start]
        if not snapshot.position.allows(move):
            why = Refusal.NOT_THERE if move.card else Refusal.NOTHING_TO_DRAW
            self.events.tell(Refused(why, move, move.card))
            return False
        moves = [move]
        if self.settings.auto_home:
            after = snapshot.after(Step((move,)))
            keep = after.progress.brought_down | ({move.card} if instead and move.card else set())
            moves += safe_moves(after.position, keep)
        self.round.cursor = start
        self.events.tell(self._add(Step(tuple(moves), auto=hint is not None))._replace(hint=hint))
        return True

    def send_safe_cards(self) -> None:
        self._play_all(safe_moves(self.position), Refusal.NOTHING_SAFE)

    def finish(self) -> None:
        self._play_all(self.finish_moves or (), Refusal.NO_FINISH, finish=True)

    def undo(self) -> None:
        if self.round.cursor:
            self.rewind(self.round.cursor - 1)
        else:
            self.events.tell(Refused(Refusal.NOTHING_TO_UNDO))

    def rewind(self, cursor: int, loss: "Loss | None" = None) -> None:
        if not self.paused:
            self._count_time()
            self.round.cursor = cursor
            self._moved()
            self.stuck = False
            self.events.tell(Undone(self.round.steps[cursor], loss))

    def redo(self) -> None:
        if self.round.cursor == len(self.round.steps):
            self.events.tell(Refused(Refusal.NOTHING_TO_REDO))
        elif not self.paused:
            self._count_time()
            self.round.cursor += 1
            self.events.tell(self._played())

    def admit_dead_end(self) -> None:
        self.stuck = True
        self.events.tell(Notice.STUCK)

    # Rounds

    def new_deal(self) -> None:
        self._arrive(self._rounds.new_deal, ends_round=True)

    def restart(self) -> None:
        self._arrive(self._rounds.restart, ends_round=self.round.rules.for_money)

    def bring_back(self) -> None:
        if old := self.replaced:
            self._arrive(lambda: self._rounds.bring_back(old))

    def resume(self, round_: Round) -> None:
        if round_ in self.waiting:
            self._arrive(lambda: self._rounds.resume(round_))

    def switch(self, rules: Rules) -> None:
        if rules is not self.round.rules or self.round.practice:
            self._arrive(lambda: self._rounds.switch(rules))

    def open(self, link: Link) -> None:
        if link.moves or link.table:
            self.practise(link)
            return
        today, rules = self.clock.today(), daily_rules(link.rules)
        is_daily = link.start == Link.to_deal(daily_deal(today, rules), rules)
        self._arrive(lambda: self._rounds.open(link, Daily(today, True) if is_daily else None))

    def open_daily(self, day: date, rules: Rules) -> None:
        link = Link.to_deal(daily_deal(day, rules), daily_rules(rules))
        self._arrive(lambda: self._rounds.open(link, Daily(day, day == self.clock.today())))

    def practise(self, link: Link, arrival: Arrival = Arrival.PRACTICE) -> None:
        if link.opening().has_unknown_cards:
            from klondike_qt.engine.tables import fill_unknown

            link, arrival = fill_unknown(link, Random()), Arrival.FILLED_IN
        steps = [Step((move,)) for move in link.moves]
        self._arrive(lambda: self._rounds.practise(link, steps, arrival))

    # The clock and the settings

    def tick(self) -> None:
        """Brings the round's time up to date. Call it every second while the clock runs."""
        before = self.round.seconds
        self._count_time()
        if self.round.seconds // SAVE_CLOCK_EVERY != before // SAVE_CLOCK_EVERY:
            self._rounds.save()

    def set_away(self, away: bool) -> None:
        """Whether the player is elsewhere: in another program, or in a dialog."""
        if away != self._away:
            self.save()
            self._away = away

    def set_paused(self, paused: bool) -> None:
        if paused != self.paused:
            self._set(paused=paused)
            self.events.tell(Notice.PAUSE)

    def save(self) -> None:
        self._set()

    def change(self, **settings: Any) -> None:
        for name, value in settings.items():
            if not is_valid(name, value):
                raise ValueError(f"{value!r} is not a choice for {name}")
        self._set(**settings)
        self.events.tell(Notice.SETTINGS)

    def _set(self, **settings: Any) -> None:
        self._count_time()
        self._saved.settings = self.settings._replace(**settings)
        self._rounds.save()

    def _count_time(self) -> None:
        lap = self.clock.lap()
        if self.clock_running:
            self.round.seconds += lap

    def _play_all(self, moves: Sequence[Move], refusal: Refusal, finish: bool = False) -> None:
        if not moves:
            self.events.tell(Refused(refusal))
        elif not self.paused:
            self.events.tell(self._add(Step(tuple(moves), finish)))

    def _add(self, step: Step) -> Played:
        self._count_time()
        self.round.play(step)
        return self._played()

    def _played(self) -> Played:
        self._moved()
        round_ = self.round
        before, now = round_.snapshots[round_.cursor - 1], round_.now
        lost = 0 if round_.rules.for_money else max(before.points - now.points, 0)
        return Played(before.position, round_.steps[round_.cursor - 1], now.position, lost)

    def _moved(self) -> None:
        self._away = False  # A screen reader can play in a window that is not the active one.
        self.records = self._rounds.moved() or self.records
        self._look_at_table()

    def _arrive(self, change_round: Callable[[], Opened], ends_round: bool = False) -> None:
        self._set(paused=False)
        finished = None
        if ends_round and self.finish_moves and self.round.counts:
            finished = self.round
            self._add(Step(self.finish_moves, finish=True))
        opened = change_round()
        self.stuck, self.records = False, None
        self._look_at_table()
        self.events.tell(opened._replace(finished=finished))

    def _look_at_table(self) -> None:
        position, progress, *_ = self.round.now
        self.finish_moves = finish_line(position)
        noticed = self.stuck or progress.has_seen_stock(position)
        self.stuck = noticed and is_dead_end(position, progress.most_home)
