"""The entries of a round's record, and the line of text that each is stored as."""

from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from klondike_qt.engine import Move
from klondike_qt.engine.moves import read_moves, write_moves


class Outcome(StrEnum):
    WON = "won"
    LOST = "lost"
    ABANDONED = "abandoned"


class Mark(StrEnum):
    """How much of a round was the player's own."""

    CLEAN = "clean"
    HELPED = "helped"  # The coach said something about this deal. It sets no record.
    ASSISTED = "assisted"  # The coach played. Nor does it count for the daily streak.


class Chooser(StrEnum):
    PLAYER = "player"
    COACH = "coach"
    LINK = "link"  # The move came with the position that was opened.


class Step(NamedTuple):
    """What one Undo takes back: a move with the safe cards that followed it, or a Finish."""

    moves: tuple[Move, ...]
    finish: bool = False
    by: Chooser = Chooser.PLAYER
    instead: bool = False  # Of the step before: a second click sends the card to its next place.


class Went(NamedTuple):
    """An Undo or a Redo."""

    cursor: int  # How many steps then stood.


class Ending(NamedTuple):
    """A round's figures as they were recorded. No later Undo changes them."""

    outcome: Outcome
    moves: int
    seconds: int
    score: int | None  # Points with the time bonus, or dollars. Release 1.0 kept none.
    mark: Mark


class Ended(NamedTuple):
    ending: Ending
    at: int  # Unix time, for display.
    moment: int | None  # Its place among the results. None if an earlier release deleted it.
    in_time: bool = False  # A daily deal, won unassisted by the end of the day after its own.


class Act(StrEnum):
    RESTART = "restart"
    RESTART_FROM_DEAD_END = "restart-from-dead-end"
    BRING_BACK = "bring-back"
    ADVICE = "advice"  # The coach said something about the position on the table.
    DEMONSTRATED = "demonstrated"  # Show me how began, on a copy, where the cards are seen.
    TUTOR = "tutor"  # It holds costly moves from here on.
    TUTOR_OFF = "tutor-off"
    # What comes before is all that an earlier release kept of a round that had been played.
    INHERITED = "inherited"
    INHERITED_ASSISTED = "inherited-assisted"


Deed = Step | Went | Ended | Act


class Entry(NamedTuple):
    """
    >>> Entry.parse("125 coach AHF").deed.by, str(Entry(130, Went(0)))
    (<Chooser.COACH: 'coach'>, '130 to 0')
    """

    tenths: int  # Of a second, on the attempt's clock.
    deed: Deed

    @staticmethod
    def parse(text: str) -> "Entry":
        tenths, _, deed = text.partition(" ")
        return Entry(_count(tenths), _read_deed(deed))

    def __str__(self) -> str:
        words: Iterable[object]
        match self.deed:
            case Step(moves, finish, by, instead):
                words = by, write_moves(moves), *["finish"] * finish, *["instead"] * instead
            case Went(cursor):
                words = "to", cursor
            case Ended(ending, at, moment, in_time):
                words = "end", *ending, at, moment, int(in_time)
            case act:
                words = (act,)
        return " ".join("-" if word is None else str(word) for word in (self.tenths, *words))


def moves_of(steps: Iterable[Step]) -> tuple[Move, ...]:
    return tuple(move for step in steps for move in step.moves)


@lru_cache(1024)  # A long round repeats a few steps.
def _read_deed(text: str) -> Deed:
    match text.split(" "):
        case [act]:
            return Act(act)
        case ["to", cursor]:
            return Went(_count(cursor))
        case ["end", outcome, moves, seconds, score, mark, at, moment, "0" | "1" as in_time]:
            figures = _count(moves), _count(seconds), _number_or_none(score)
            ending = Ending(Outcome(outcome), *figures, Mark(mark))
            return Ended(ending, int(at), _number_or_none(moment), in_time == "1")
        case [by, moves, *flags] if moves and {*flags} <= {"finish", "instead"}:
            return Step(read_moves(moves), "finish" in flags, Chooser(by), "instead" in flags)
    raise ValueError(f"{text!r} is not an entry")


def _count(text: str) -> int:
    if not 0 <= (number := int(text)) < 2**35:
        raise ValueError(f"{text} is not a count")
    return number


def _number_or_none(text: str) -> int | None:
    return None if text == "-" else int(text)
