"""What a review is of: one attempt's moves, and the round that they belong to."""

from typing import NamedTuple

from klondike_qt.engine import Link
from klondike_qt.game.entries import Outcome
from klondike_qt.game.record import Record
from klondike_qt.game.results import Result
from klondike_qt.game.rounds import Round
from klondike_qt.game.saved import Store


class Subject(NamedTuple):
    link: Link
    outcome: Outcome | None = None  # None while it is still being played.
    record: Record | None = None  # An earlier release kept none.
    attempt: int = 0  # The link's place among the record's `all_attempts`.

    @staticmethod
    def of_round(round_: Round) -> "Subject":
        """Straight after a Restart, it is of the attempt before."""
        record, link = round_.record, round_.link()
        attempts = record.all_attempts()
        if attempts and not round_.steps:
            last = attempts[-1]
            ended = Outcome.LOST if last.left_at_dead_end else Outcome.ABANDONED
            ended = Outcome.WON if last.now.position.is_won else ended
            return Subject(link._replace(moves=last.moves), ended, record, len(attempts) - 1)
        outcome = Outcome.LOST if round_.summary.at_dead_end else None
        outcome = Outcome.WON if round_.position.is_won else outcome
        return Subject(link, outcome, record, len(attempts) - 1)

    @staticmethod
    def of_result(
        store: Store, result: Result, earlier: tuple[int, Link] | None = None
    ) -> "Subject":
        """Of its last attempt, or of an `earlier` one. Raises ValueError for damaged moves."""
        round_ = store.read_round(result.round_id)
        record = round_.record if round_ else None
        if earlier:
            attempt, link = earlier
            outcome = Outcome.WON if link.position().is_won else Outcome.ABANDONED
            return Subject(link, outcome, record, attempt)
        link = result.link()
        link.position()
        return Subject(link, result.ending.outcome, record, result.attempts - 1)
