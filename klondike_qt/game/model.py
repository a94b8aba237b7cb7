"""The game as the window sees it: it takes an intent, saves, and tells its listeners."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta
from random import Random
from typing import TYPE_CHECKING, Any

from klondike_qt.engine import Link, Move, Position
from klondike_qt.engine.finish import finish_line
from klondike_qt.engine.places import safe_moves
from klondike_qt.engine.rules import Rules
from klondike_qt.game.catalogue import daily_deal, daily_rules, pick_deal
from klondike_qt.game.clock import Clock
from klondike_qt.game.entries import Act, Chooser, Step, Went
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
from klondike_qt.game.rounds import Kind, Round, Summary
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
        self.ledger = Ledger(store, self._rounds, self.events)
        self.previous: Summary | None = None  # The round that has waited the shortest time.
        self.replaced: Summary | None = None  # On offer to bring back.
        self._look_around()
        self._look_at_table()

    @property
    def round(self) -> Round:
        return self._rounds.round

    @property
    def position(self) -> Position:
        return self.round.position

    @property
    def settings(self) -> Settings:
        return self._saved.settings

    @property
    def paused(self) -> bool:
        return self.settings.paused

    @property
    def clock_running(self) -> bool:
        return self.round.record.attempt.started and not (
            self.round.ending or self.paused or self._away
        )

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
        # A demonstration keeps to its line, which a card sent home early could lengthen.
        if self.settings.auto_home and not (hint and self.round.kind is Kind.DEMONSTRATION):
            after = snapshot.after(Step((move,)))
            keep = after.progress.brought_down | ({move.card} if instead and move.card else set())
            moves += safe_moves(after.position, keep)
        step = Step(tuple(moves), by=Chooser.COACH if hint else Chooser.PLAYER, instead=instead)
        self.events.tell(self._add(step)._replace(hint=hint))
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
            self.round.record.add(Went(cursor))
            self._moved()
            self.stuck = False
            self.events.tell(Undone(self.round.steps[cursor], loss))

    def redo(self) -> None:
        if self.round.cursor == len(self.round.steps):
            self.events.tell(Refused(Refusal.NOTHING_TO_REDO))
        elif not self.paused:
            self._count_time()
            self.round.record.add(Went(self.round.cursor + 1))
            self.events.tell(self._played())

    def admit_dead_end(self) -> None:
        self.stuck = True
        self._look_at_table()
        self.save()
        self.events.tell(Notice.STUCK)

    def note_advice(self) -> None:
        """Call before showing anything that the coach has found out about this position."""
        record = self.round.record
        if not record.line or record.line[-1].deed is not Act.ADVICE:
            record.add(Act.ADVICE)
        self.ledger.note_help(self.round.start)

    # Rounds

    def waiting(self) -> list[Summary]:
        """The latest first."""
        return self._rounds.waiting()

    def new_deal(self) -> None:
        self._arrive(self._rounds.new_deal)

    def deal_with_tutor(self) -> None:
        """The round on the table waits."""
        self._arrive(self._rounds.deal_with_tutor)

    def restart(self) -> None:
        self._arrive(self._rounds.restart)

    def end(self, round_id: int) -> None:
        """Ends a waiting round, which is then on offer to bring back."""
        if round_id == self.round.id:
            self.new_deal()
        else:
            self._rounds.end(round_id)
            self._look_around()
            self.events.tell(Notice.STATISTICS)

    def offers(self) -> list[Summary]:
        """Every round that can be brought back, the latest first."""
        return self._rounds.offers()

    def bring_back(self, offer: Summary | None = None) -> None:
        if old := offer or self.replaced:
            self._arrive(lambda: self._rounds.bring_back(old.id))

    def let_go(self, offer: Summary) -> None:
        """Withdraws the offer to bring a round back. Its record stays."""
        self._rounds.let_go(offer.id)
        self._look_around()
        self.events.tell(Notice.STATISTICS)

    def resume(self, round_id: int) -> None:
        self._arrive(lambda: self._rounds.resume(round_id))

    def go_back(self) -> None:
        if self.previous:
            self.resume(self.previous.id)

    def switch(self, rules: Rules) -> None:
        if rules is not self.round.rules or self.round.kind is not Kind.DEAL:
            self._arrive(lambda: self._rounds.switch(rules))

    def open(self, link: Link) -> None:
        if link.moves or link.table:
            origin = str(link)
            self._arrive(
                lambda: (
                    self._rounds.resume_practice(origin)
                    or self._begin_practice(link, Arrival.PRACTICE, origin)
                )
            )
        else:
            self._arrive(lambda: self._rounds.open(link, self._day_of(link.start)))

    def open_daily(self, day: date, rules: Rules) -> None:
        link = Link.to_deal(daily_deal(day, rules), daily_rules(rules))
        self._arrive(lambda: self._rounds.open(link, day))

    def practise(self, link: Link, arrival: Arrival = Arrival.PRACTICE) -> None:
        """Opens a fresh copy of a position."""
        self._arrive(lambda: self._begin_practice(link, arrival))

    def follow_store(self) -> None:
        """Call when the store has merged another file, or has gone over to one."""
        self._count_time()
        opened = self._rounds.follow_store()
        if opened:
            self._arrived(opened)
        else:
            self._look_around()
        self.events.tell(Notice.STATISTICS)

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
            self.round.record.attempt.seconds += lap

    def _play_all(self, moves: Sequence[Move], refusal: Refusal, finish: bool = False) -> None:
        if not moves:
            self.events.tell(Refused(Refusal.WON if self.position.is_won else refusal))
        elif not self.paused:
            self.events.tell(self._add(Step(tuple(moves), finish)))

    def _add(self, step: Step) -> Played:
        self._count_time()
        self.round.record.add(step)
        return self._played()

    def _played(self) -> Played:
        self._moved()
        round_ = self.round
        before, now = round_.snapshots[round_.cursor - 1], round_.now
        lost = 0 if round_.rules.for_money else max(before.points - now.points, 0)
        return Played(before.position, round_.steps[round_.cursor - 1], now.position, lost)

    def _moved(self) -> None:
        self._away = False  # A screen reader can play in a window that is not the active one.
        self._look_at_table()
        self.records = self._rounds.moved() or self.records
        self.replaced = None

    def _day_of(self, start: Link) -> date | None:
        """A number is the daily deal on its day, and on the next if it was opened in time."""
        today, rules = self.clock.today(), daily_rules(start.rules)
        for day in (today, today - timedelta(days=1)):
            is_its_deal = start == Link.to_deal(daily_deal(day, rules), rules)
            if is_its_deal and (day == today or self.store.was_opened(rules, day)):
                return day
        return None

    def _begin_practice(self, link: Link, arrival: Arrival, origin: str | None = None) -> Opened:
        if link.opening().has_unknown_cards:
            from klondike_qt.engine.tables import fill_unknown

            link, arrival = fill_unknown(link, Random()), Arrival.FILLED_IN
        return self._rounds.practise(link, arrival, origin)

    def _arrive(self, change_round: Callable[[], Opened]) -> None:
        self._set(paused=False)
        self._arrived(change_round())

    def _arrived(self, opened: Opened) -> None:
        self.stuck, self.records = self.round.stuck_since is not None, None
        self._look_around()
        self._look_at_table()
        self._rounds.save()
        self.events.tell(opened)

    def _look_around(self) -> None:
        self.previous = next(iter(self._rounds.waiting(most=1)), None)
        self.replaced = self._rounds.replaced()

    def _look_at_table(self) -> None:
        round_ = self.round
        self.finish_moves = finish_line(round_.position)
        noticed = self.stuck or round_.now.progress.has_seen_stock(round_.position)
        dead = (noticed or round_.stuck_since is not None) and round_.is_at_dead_end()
        self.stuck = noticed and dead
        round_.stuck_since = (round_.stuck_since or self._rounds.moment()) if dead else None
