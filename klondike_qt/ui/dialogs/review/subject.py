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
        record, link = round_.record, round_.link()
        outcome = Outcome.WON if round_.position.is_won else None
        attempt = len(record.all_attempts()) - bool(round_.steps)
        return Subject(link, outcome, record, attempt)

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
