"""How rounds begin, wait, end and come back. Every change of round goes through here."""

from collections.abc import Callable
from datetime import date, timedelta

from klondike_qt.engine import Link
from klondike_qt.engine.finish import finish_line
from klondike_qt.engine.rules import Rules
from klondike_qt.game.catalogue import difficulty_of
from klondike_qt.game.clock import Clock
from klondike_qt.game.entries import Act, Chooser, Ended, Mark, Outcome, Step
from klondike_qt.game.events import Arrival, Opened
from klondike_qt.game.results import Records
from klondike_qt.game.rounds import LONG_AGO, Kind, Round, Summary
from klondike_qt.game.saved import Store, Wanted

PickDeal = Callable[[str, Rules], int]  # From the kind of deal and the game.


class Lifecycle:
    """Holds the round on the table and, under a demonstration, the one that it copies.

    The others are read from the store when they are wanted.
    """

    def __init__(self, store: Store, clock: Clock, pick_deal: PickDeal) -> None:
        self._store = store
        self._clock = clock
        self._pick_deal = pick_deal
        self.saved = store.load()
        last = self.saved.round or self._latest(Wanted())
        stays = last if last and not _was_cleared(last) else None
        self.round = stays or self._dealt(last.rules if last else Rules.CLASSIC_1)
        self.first_arrival = Arrival.RESUMED if stays else Arrival.DEALT
        if self.round is not self.saved.round:
            self.saved.round = self.round
            self.save()

    def save(self, *others: Round) -> None:
        self._store.save(self.saved, *others)

    def moment(self) -> int:
        return self._store.moment(self._clock.wall())

    def waiting(self, most: int = -1) -> list[Summary]:
        held = self.saved.round
        # Show me how must leave even an untouched deal to come back to.
        first = [held.summary] if held and held is not self.round and not held.is_over else []
        return first + self._store.waiting(Wanted(but=held.id if held else None, most=most))

    def offers(self) -> list[Summary]:
        """Every round that can be brought back, the latest first."""
        return self._store.summaries(self.saved.replaced[::-1]) if self.saved.replaced else []

    def replaced(self) -> Summary | None:
        """The round on offer to bring back: this game's, if it has one."""
        return max(self.offers(), key=lambda old: old.start.rules is self.round.rules, default=None)

    # Leaving the round on the table to wait

    def resume(self, round_id: int) -> Opened:
        round_ = self._read(round_id)
        if round_ is None or _was_cleared(round_):  # The list was older than a merge.
            round_ = self.round
        return self._put_on_table(round_, Arrival.RESUMED)

    def switch(self, rules: Rules) -> Opened:
        round_ = self.saved.round
        if not (round_ and round_.kind is Kind.DEAL and round_.rules is rules) or round_.is_over:
            round_ = self._latest(Wanted(rules=rules))
        arrival = Arrival.RESUMED if round_ else Arrival.DEALT
        return self._put_on_table(round_ or self._dealt(rules), arrival)

    def open(self, link: Link, daily: date | None) -> Opened:
        round_ = self.saved.round
        if not (round_ and round_.counts and round_.start == link.start):
            round_ = self._latest(Wanted(start=link.start)) or self._begin(link.start)
        round_.challenge = link.challenge or round_.challenge
        round_.daily = round_.daily or daily
        if daily and daily == self._clock.today():
            self._store.note_day(link.rules, daily)
        return self._put_on_table(round_, Arrival.RESUMED if round_.played else Arrival.DEALT)

    def deal_with_tutor(self) -> Opened:
        return self._put_on_table(self._with_tutor(self._dealt(self.round.rules)), Arrival.DEALT)

    def resume_practice(self, origin: str) -> Opened | None:
        round_ = self._latest(Wanted(origin=origin))
        return self._put_on_table(round_, Arrival.RESUMED) if round_ else None

    def practise(self, link: Link, arrival: Arrival, origin: str | None = None) -> Opened:
        kind = Kind.DEMONSTRATION if arrival is Arrival.SHOWING else Kind.PRACTICE
        if kind is Kind.DEMONSTRATION:
            self.round.record.add(Act.DEMONSTRATED)
        round_ = Round(link.start, kind, origin=origin, challenge=link.challenge)
        round_.helped = link.deal is not None and self._store.was_helped(link.deal)
        for move in link.moves:
            round_.record.add(Step((move,), by=Chooser.LINK))
        if round_.position.is_won:
            self._end(round_, Outcome.WON)
        return self._put_on_table(round_, arrival)

    # Ending rounds, and taking that back

    def new_deal(self) -> Opened:
        return self._replace_with(self._dealt(self.round.rules), Arrival.DEALT)

    def restart(self) -> Opened:
        old = self.round
        if old.ending or old.rules.for_money:
            again = self._begin(old.start, old.kind)
            again.challenge, again.daily, again.origin = old.challenge, old.daily, old.origin
            again = self._with_tutor(again) if old.record.tutored else again
            return self._replace_with(again, Arrival.RESTARTED)
        if old.steps:
            old.record.add(Act.RESTART_FROM_DEAD_END if old.is_at_dead_end() else Act.RESTART)
            old.stuck_since = None
            self._offer(old)
        return self._put_on_table(old, Arrival.RESTARTED)

    def end(self, round_id: int) -> None:
        """Ends a round that is waiting, as New deal would on its own table."""
        if round_ := self._read(round_id):
            self._clear(round_)
            if round_ is self.saved.round:
                self.saved.round = None
            self.save(round_)

    def bring_back(self, round_id: int) -> Opened:
        self.saved.replaced.remove(round_id)
        round_ = self._read(round_id) or self.round
        # A merge may have brought it back already.
        if round_.id == round_id and (_was_cleared(round_) or round_.record.just_restarted):
            round_.record.add(Act.BRING_BACK)
        return self._put_on_table(round_, Arrival.BROUGHT_BACK)

    def let_go(self, round_id: int) -> None:
        self.saved.replaced.remove(round_id)
        self.save()

    def moved(self) -> Records | None:
        """Saves a step. The round's first win gives the records that it set."""
        round_, records = self.round, None
        if round_.played and round_.began is None:
            round_.began = self.moment()
        self.saved.replaced.clear()
        if round_.position.is_won and not round_.ending:
            if round_.counts:
                win = round_.figures_if(Outcome.WON)
                records = Records.set_by(win, round_.rules, self._store.statistics(round_.rules))
            self._end(round_, Outcome.WON)
        self.save()
        return records

    def follow_store(self) -> Opened | None:
        """Takes up what a merge has made of the round. None if the table is as it was."""
        held = self.saved.round
        merged = held and self._store.read_round(held.id)
        if not (held and merged):
            return None
        self.saved.round = merged
        if held is not self.round:
            return None
        self.round = merged
        if merged.record.line == held.record.line:
            merged.record.attempt.seconds = max(merged.seconds, held.seconds)
            return None
        if _was_cleared(merged):
            self._offer(merged)
            return self._put_on_table(self._dealt(merged.rules), Arrival.DEALT)
        return self._put_on_table(merged, Arrival.RESUMED)

    def _read(self, round_id: int) -> Round | None:
        held = self.saved.round
        return held if held and held.id == round_id else self._store.read_round(round_id)

    def _latest(self, wanted: Wanted) -> Round | None:
        """One that can't be read is set aside, so the next look finds another."""
        while found := self._store.waiting(wanted._replace(most=1)):
            if round_ := self._read(found[0].id):
                return round_
        return None

    def _dealt(self, rules: Rules) -> Round:
        held = self.saved.round
        while True:
            start = Link.to_deal(self._pick_deal(self.saved.settings.deal_kind, rules), rules)
            if not (held and held.start == start) and not self._store.waiting(Wanted(start=start)):
                return self._begin(start)

    def _begin(self, start: Link, kind: Kind = Kind.DEAL) -> Round:
        if start.deal is None:
            return Round(start, kind)
        difficulty = difficulty_of(start.deal, start.rules)
        return Round(start, kind, difficulty=difficulty, helped=self._store.was_helped(start.deal))

    def _with_tutor(self, fresh: Round) -> Round:
        fresh.record.add(Act.TUTOR)
        fresh.helped = True
        if fresh.start.deal is not None:
            self._store.note_help(fresh.start.deal)
        return fresh

    def _replace_with(self, fresh: Round, arrival: Arrival) -> Opened:
        old, could_count = self.round, self.round.counts
        self._clear(old)
        finished = old if could_count and old.record.is_won else None
        return self._put_on_table(fresh, arrival)._replace(finished=finished)

    def _clear(self, round_: Round) -> None:
        """Ends a round, and offers to bring it back unless Finish has won it."""
        if not round_.waits:
            return
        record = round_.record
        if round_.counts and (finish := finish_line(round_.position)):
            record.add(Step(finish, finish=True))
            self._end(round_, Outcome.WON)
            return
        lost = record.met_dead_end
        if record.just_restarted:  # An attempt with no move would say nothing of the round.
            record.add(Act.BRING_BACK)
        if record.ended:
            record.add(record.ended)  # An undone win is put away, and its result stands.
        else:
            lost = lost or round_.is_at_dead_end()
            self._end(round_, Outcome.LOST if lost else Outcome.ABANDONED)
        self._offer(round_)

    def _end(self, round_: Round, outcome: Outcome) -> None:
        # One day's grace, for a round that runs past midnight.
        in_time = round_.daily and self._clock.today() <= round_.daily + timedelta(days=1)
        own_win = outcome is Outcome.WON and round_.mark is not Mark.ASSISTED
        # It has counted as lost since it came to its dead end, so no streak changes now.
        is_dated = outcome is Outcome.LOST and round_.stuck_since not in (None, LONG_AGO)
        when = int(self._clock.wall()), round_.stuck_since if is_dated else self.moment()
        round_.record.add(Ended(round_.figures_if(outcome), *when, bool(in_time and own_win)))

    def _offer(self, round_: Round) -> None:
        if round_.is_touched:
            others = (other for other in self.saved.replaced if other != round_.id)
            self.saved.replaced[:] = *others, round_.id

    def _put_on_table(self, round_: Round, arrival: Arrival) -> Opened:
        left, held = self.round, self.saved.round
        shown = round_.kind is Kind.DEMONSTRATION
        waits = left is held and left is not round_ and (left.waits or shown)
        if waits:
            left.left_at = int(self._clock.wall())
            if left.stuck_since is None and left.played and left.is_at_dead_end():
                left.stuck_since = self.moment()
        self.round, round_.turn = round_, self.moment()
        if not shown:
            self.saved.round = round_
        self.save(*[held] if held and held is not self.saved.round else [])
        return Opened(arrival, left if waits else None)


def _was_cleared(round_: Round) -> bool:
    """A win stays on the table until the next deal. No other ended round does."""
    return round_.record.closed and not round_.position.is_won
