"""How rounds begin, wait, end and come back. Every change of round goes through here."""

from collections.abc import Callable
from datetime import timedelta

from klondike_qt.engine import Link
from klondike_qt.engine.dead_ends import is_dead_end
from klondike_qt.game.clock import Clock
from klondike_qt.game.events import Arrival
from klondike_qt.game.results import Records, Result
from klondike_qt.game.rounds import Daily, Outcome, Round, Step
from klondike_qt.game.saved import PRACTICE, Seat, Store

PickDeal = Callable[[str, int], int]  # From the kind of deal and the draw mode.


class Lifecycle:
    def __init__(self, store: Store, clock: Clock, pick_deal: PickDeal) -> None:
        self._store = store
        self._clock = clock
        self._pick_deal = pick_deal
        self.saved = store.load()
        self.saved.practising &= self.saved.seats[PRACTICE].round is not None
        self.arrival = Arrival.RESUMED if self.seat.round else self.new_deal(self.saved.draw)

    @property
    def seat(self) -> Seat:
        return self.saved.seats[PRACTICE if self.saved.practising else self.saved.draw]

    @property
    def round(self) -> Round:
        assert self.seat.round is not None
        return self.seat.round

    def unfinished(self, seat: int) -> Round | None:
        round_ = self.saved.seats[seat].round
        return round_ if round_ and round_.outcome is None else None

    def save(self) -> None:
        self._store.save(self.saved)

    def new_deal(self, draw: int) -> Arrival:
        self._replace(draw, Round(self._pick_deal(self.saved.settings.deal_kind, draw), draw))
        return Arrival.DEALT

    def go_to(self, seat: int) -> Arrival:
        """Resumes a seat's unfinished round, or deals."""
        if not self.unfinished(seat):
            return self.new_deal(seat or self.saved.draw)
        self._sit(seat)
        self.save()
        return Arrival.RESUMED

    def open(self, link: Link, daily: Daily | None = None) -> Arrival:
        round_ = Round(link.deal, link.draw, daily=daily, challenge=link.challenge)
        if link.moves:
            round_.replay(Step((move,)) for move in link.moves)
            round_.outcome = Outcome.WON if round_.position.is_won else None
            self._replace(PRACTICE, round_)
            return Arrival.PRACTICE
        waiting = self.unfinished(link.draw)
        if waiting and waiting.deal == link.deal:
            waiting.challenge = link.challenge or waiting.challenge
            waiting.daily = waiting.daily or daily
            return self.go_to(link.draw)
        self._replace(link.draw, round_)
        return Arrival.DEALT

    def restart(self) -> Arrival:
        old = self.round
        daily = old.daily
        again = Round(old.deal, old.draw, daily=daily, challenge=old.challenge)
        if old.outcome is None:
            again.played, again.assisted = old.played, old.assisted
            if old.started or (old.steps and not self.seat.shelved):
                self.seat.shelved = old
        elif daily:
            again.daily = Daily(daily.day, daily.day == self._clock.today())
        self.seat.round = again
        self.save()
        return Arrival.RESTARTED

    def bring_back(self) -> Arrival:
        seat = self.seat
        seat.round, seat.shelved = seat.shelved or seat.round, None
        self.round.outcome = None
        self._store.save(self.saved, withdrawn=self.round.id)
        return Arrival.BROUGHT_BACK

    def moved(self) -> Records | None:
        """Saves a step. The round's first win gives the records that it set."""
        round_ = self.round
        round_.started = round_.played = True
        self.seat.shelved = None
        if round_.outcome or not round_.position.is_won:
            self.save()
            return None
        if round_.daily and self._clock.today() > round_.daily.day + timedelta(days=1):
            # One day's grace, for a round that runs past midnight.
            round_.daily = round_.daily._replace(on_time=False)
        win = self._end(round_, Outcome.WON)
        records = Records.set_by(win, self._store.statistics(win.draw)) if win else Records()
        self._store.save(self.saved, ended=win)
        return records

    def _sit(self, seat: int) -> None:
        self.saved.practising = seat == PRACTICE
        self.saved.draw = seat or self.saved.draw

    def _replace(self, seat_name: int, round_: Round) -> None:
        self._sit(seat_name)
        seat, old, result = self.seat, self.unfinished(seat_name), None
        if old and old.played:
            # Straight after a Restart, the moves worth bringing back are already on the shelf.
            seat.shelved = seat.shelved or old
            stuck = is_dead_end(old.position, old.standing.progress.most_home)
            result = self._end(seat.shelved, Outcome.LOST if stuck else Outcome.ABANDONED)
        seat.round = round_
        self._store.save(self.saved, ended=result)

    def _end(self, round_: Round, outcome: Outcome) -> Result | None:
        round_.outcome = outcome
        return None if self.saved.practising else Result.of(round_, outcome, self._clock.wall())
