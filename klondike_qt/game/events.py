"""What the model tells its listeners, always after it has saved."""

from enum import Enum, auto
from typing import NamedTuple

from klondike_qt.engine import Card, Move, Position
from klondike_qt.engine.reasons import Reason
from klondike_qt.game.rounds import Step


class Arrival(Enum):
    DEALT = auto()
    RESUMED = auto()
    RESTARTED = auto()
    BROUGHT_BACK = auto()
    PRACTICE = auto()


class Opened(NamedTuple):
    """Another round is on the table."""

    arrival: Arrival


class Played(NamedTuple):
    before: Position
    step: Step
    reason: Reason | None = None  # Set when the program chose the move.
    first_assist: bool = False


class Undone(NamedTuple):
    step: Step  # The earliest step taken back.


class Refusal(Enum):
    NO_MOVE = auto()
    NO_OTHER_MOVE = auto()
    NOT_THERE = auto()
    NOT_HOME = auto()
    NOTHING_TO_DRAW = auto()
    NOTHING_SAFE = auto()
    NOTHING_TO_UNDO = auto()
    NOTHING_TO_REDO = auto()
    NO_FINISH = auto()
    WON = auto()


class Refused(NamedTuple):
    why: Refusal
    move: Move | None = None
    card: Card | None = None


class Selected(NamedTuple):
    card: Card | None


class Hinted(NamedTuple):
    move: Move
    reason: Reason


class Outlook(Enum):
    WINNABLE = auto()
    LOST = auto()
    UNKNOWN = auto()


class Judged(NamedTuple):
    """The answer to "Can I still win?"."""

    outlook: Outlook


class Rewound(NamedTuple):
    """The round went back to the last position known to be winnable."""

    number: int  # Of the move that came next.
    before: Position
    move: Move
    certain: bool  # That move is proved to have lost the round.


class Notice(Enum):
    """News that carries no figures."""

    SETTINGS = auto()
    PAUSE = auto()
    STUCK = auto()
    NEVER_WINNABLE = auto()
    SHOWING = auto()
    COACH = auto()  # It began or ended a search, or stopped showing.


Event = Opened | Played | Undone | Refused | Selected | Hinted | Judged | Rewound | Notice
