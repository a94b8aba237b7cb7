"""How rounds begin, wait, end and come back. Every change of round goes through here."""

from collections.abc import Callable, Sequence
from datetime import timedelta

from klondike_qt.engine import Link
from klondike_qt.engine.dead_ends import is_dead_end
from klondike_qt.engine.rules import Rules
from klondike_qt.game.catalogue import difficulty_of
from klondike_qt.game.clock import Clock
from klondike_qt.game.events import Arrival, Opened
from klondike_qt.game.results import Records, Result
from klondike_qt.game.rounds import Daily, Mark, Outcome, Round, Step
from klondike_qt.game.saved import Store

MOST_WAITING = 20  # Besides the practice round.

PickDeal = Callable[[str, Rules], int]  # From the kind of deal and the game.


class Lifecycle:
    def __init__(self, store: Store, clock: Clock, pick_deal: PickDeal) -> None:
        self._store = store
        self._clock = clock
        self._pick_deal = pick_deal
        self.saved = store.load()
        self.first_arrival = Arrival.RESUMED if self.saved.rounds else Arrival.DEALT
        if not self.saved.rounds:
            self.saved.rounds.append(self._dealt(Rules.CLASSIC_1))
            self.save()

    @property
    def round(self) -> Round:
        return self.saved.rounds[-1]

    def save(self) -> None:
        self._store.save(self.saved)

    # Leaving the round on the table to wait

    def resume(self, round_: Round) -> Opened:
        return self._put_on_table(round_, Arrival.RESUMED)

    def switch(self, rules: Rules) -> Opened:
        for round_ in reversed(self.saved.rounds):
            if round_.rules is rules and not (round_.practice or round_.is_over):
                return self.resume(round_)
        return self._put_on_table(self._dealt(rules), Arrival.DEALT)

    def open(self, link: Link, daily: Daily | None) -> Opened:
        waiting = next((r for r in self.saved.rounds if r.counts and r.start == link.start), None)
        round_ = waiting or self._begin(link.start)
        round_.challenge = link.challenge or round_.challenge
        round_.daily = round_.daily or daily
        resumed = waiting and waiting.played
        return self._put_on_table(round_, Arrival.RESUMED if resumed else Arrival.DEALT)

    def practise(self, link: Link, steps: Sequence[Step], arrival: Arrival) -> Opened:
        round_ = Round(link.start, practice=True, is_copy=arrival is Arrival.SHOWING)
        round_.challenge = link.challenge
        round_.replay(steps)
        if round_.position.is_won:
            round_.end(Outcome.WON)
        return self._put_on_table(round_, arrival)

    # Ending the round on the table

    def new_deal(self) -> Opened:
        fresh = self._dealt(self.round.rules)
        return self._put_on_table(fresh, Arrival.DEALT, [self.round], self._clear_table())

    def restart(self) -> Opened:
        old = self.round
        again = self._begin(old.start)
        again.practice, again.is_copy = old.practice, old.is_copy
        again.challenge, again.daily = old.challenge, old.daily
        if old.ending or old.rules.for_money:
            if old.daily:
                again.daily = Daily(old.daily.day, old.daily.day == self._clock.today())
            return self._put_on_table(again, Arrival.RESTARTED, [old], self._clear_table())
        again.played, again.assisted = old.played, old.mark is Mark.ASSISTED
        again.was_stuck = _is_lost(old)
        if old.steps:
            self.saved.replaced.append(old)
        return self._put_on_table(again, Arrival.RESTARTED, [old])

    def bring_back(self, old: Round) -> Opened:
        self.saved.replaced.remove(old)
        if old.ending and old.ending.outcome is Outcome.WON:
            return self._put_on_table(old, Arrival.BROUGHT_BACK)
        old.ending = None
        restarts = [round_ for round_ in self.saved.rounds if _is_restart(round_, old)]
        return self._put_on_table(old, Arrival.BROUGHT_BACK, restarts, withdrawn=old.id)

    def moved(self) -> Records | None:
        """Saves a step. The round's first win gives the records that it set."""
        round_ = self.round
        round_.started = round_.played = True
        self.saved.replaced.clear()
        if round_.ending or not round_.position.is_won:
            self.save()
            return None
        if daily := round_.daily:
            # One day's grace, for a round that runs past midnight.
            late = self._clock.today() > daily.day + timedelta(days=1)
            if late or round_.mark is Mark.ASSISTED:
                round_.daily = Daily(daily.day, for_streak=False)
        wins = self._end(round_, Outcome.WON)
        records = Records.set_by(wins[0], self._store.statistics(round_.rules)) if wins else None
        self._store.save(self.saved, wins)
        return records

    def _dealt(self, rules: Rules) -> Round:
        taken = [round_.start for round_ in self.saved.rounds + self.saved.replaced]
        while True:
            start = Link.to_deal(self._pick_deal(self.saved.settings.deal_kind, rules), rules)
            if start not in taken:
                return self._begin(start)

    def _begin(self, start: Link) -> Round:
        if start.deal is None:
            return Round(start)
        difficulty = difficulty_of(start.deal, start.rules)
        return Round(start, helped=self._store.was_helped(start), difficulty=difficulty)

    def _clear_table(self) -> list[Result]:
        """Ends the round on the table, and offers to bring it back."""
        round_, replaced = self.round, self.saved.replaced
        if not round_.can_wait:
            return []
        # Straight after a Restart, the moves worth recording are those that were replaced.
        round_ = next((old for old in replaced if _is_restart(round_, old)), round_)
        replaced[:] = [*(old for old in replaced if old is not round_), round_]
        return self._end(round_, Outcome.LOST if _is_lost(round_) else Outcome.ABANDONED)

    def _end(self, round_: Round, outcome: Outcome) -> list[Result]:
        if round_.ending:
            return []
        round_.end(outcome)
        return [] if round_.practice else [Result.of(round_, self._clock.wall())]

    def _put_on_table(
        self,
        round_: Round,
        arrival: Arrival,
        gone: Sequence[Round] = (),
        ended: Sequence[Result] = (),
        withdrawn: int | None = None,
    ) -> Opened:
        """The others wait, but for those that are `gone`: this one takes their place."""
        left = self.round
        others = self._make_room_for(round_, arrival, gone)
        waits = left if left in others else None
        if waits:
            waits.left_at = int(self._clock.wall())
        surplus = [r for r in others if not r.practice and r.can_wait][:-MOST_WAITING]
        lapsed = tuple(old for old in surplus if old.counts)
        self.saved.rounds[:] = [*(other for other in others if other not in surplus), round_]
        self._store.save(self.saved, [*ended, *self._lapse(lapsed)], withdrawn)
        return Opened(arrival, waits, lapsed)

    def _make_room_for(self, round_: Round, arrival: Arrival, gone: Sequence[Round]) -> list[Round]:
        """Returns the rounds worth keeping beside it. A displaced one is offered back."""
        others = [other for other in self.saved.rounds if other not in (round_, *gone)]
        displaced = [other for other in others if _displaces(round_, other)]
        self.saved.replaced += [
            old for old in displaced if old.can_wait and _is_the_players_own(old)
        ]
        # Show me how must leave even an untouched deal to come back to.
        shown = self.round if arrival is Arrival.SHOWING else None
        return [r for r in others if r not in displaced and (r.can_wait or r is shown)]

    def _lapse(self, rounds: Sequence[Round]) -> list[Result]:
        results = (result for old in rounds for result in self._end(old, Outcome.ABANDONED))
        return [result._replace(lapsed=True) for result in results]


def _displaces(round_: Round, other: Round) -> bool:
    """Only the latest practice is kept, but a demonstration's copy costs the player none."""
    return round_.practice and other.practice and (other.is_copy or not round_.is_copy)


def _is_the_players_own(practice: Round) -> bool:
    """Whether it holds more than a link or a key could give again."""
    return not practice.is_copy and bool(practice.started or practice.start.table)


def _is_restart(round_: Round, old: Round) -> bool:
    same = (round_.start, round_.practice) == (old.start, old.practice)
    return same and not round_.steps and old.ending is None


def _is_lost(round_: Round) -> bool:
    return round_.was_stuck or is_dead_end(round_.position, round_.now.progress.most_home)
