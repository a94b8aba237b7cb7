"""What the model tells its listeners, always after it has saved, and always in order."""

from collections import deque
from collections.abc import Callable
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from klondike_qt.engine import Card, Move, Position
from klondike_qt.engine.verdicts import Verdict
from klondike_qt.game.entries import Step
from klondike_qt.game.rounds import Round

if TYPE_CHECKING:
    from klondike_qt.analysis.hints import Hint
    from klondike_qt.analysis.judging import Judgement
    from klondike_qt.analysis.losses import Loss


class Arrival(Enum):
    DEALT = auto()
    RESUMED = auto()
    RESTARTED = auto()
    BROUGHT_BACK = auto()
    PRACTICE = auto()
    FILLED_IN = auto()  # Practice, on a table whose unknown cards were dealt at random.
    SHOWING = auto()  # Practice, on a copy for Show me how.


class Opened(NamedTuple):
    """Another round is on the table."""

    arrival: Arrival
    waits: Round | None = None  # The round that it moved aside.
    finished: Round | None = None  # Won on the way, since Finish was on offer.


class Played(NamedTuple):
    before: Position
    step: Step
    after: Position
    points_lost: int = 0
    hint: "Hint | None" = None  # Set when the coach has just chosen the move.


class Undone(NamedTuple):
    step: Step  # The earliest step taken back.
    loss: "Loss | None" = None  # Set when the coach went back to the last winnable move.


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
    hint: "Hint"
    rank: int = 0  # 0 is the best move, 1 the next best.


class Solved(NamedTuple):
    """The answer to "Can I still win?", or to any peek that found no way to win."""

    verdict: Verdict


class Judging(NamedTuple):
    """A move waits for the tutor, and is not yet played."""

    move: Move
    after: Position


class Held(NamedTuple):
    """The tutor finds a move costly, and has not played it."""

    view: Position
    judgement: "Judgement"


class Notice(Enum):
    """News that carries no figures."""

    SETTINGS = auto()
    PAUSE = auto()
    STUCK = auto()
    MARK = auto()  # The round is no longer as clean as it was.
    STATISTICS = auto()  # They or the waiting rounds have changed, away from the table.
    NEW_DAY = auto()
    NEVER_WINNABLE = auto()
    NOTHING_TO_GAIN = auto()
    NO_COACH = auto()  # Its weights are missing or damaged.
    HINT_WITHDRAWN = auto()
    SHOWING = auto()
    COACH = auto()  # It began or ended some work, or stopped showing.
    TAKEN_BACK = auto()  # The move that the tutor held.
    TUTOR_OFF = auto()


Event = Opened | Played | Undone | Refused | Selected | Hinted | Solved | Judging | Held | Notice


class Events:
    """Every listener hears an event before any hears what a listener did about it."""

    def __init__(self) -> None:
        self._listeners: list[Callable[[Event], None]] = []
        self._queue: deque[Event] = deque()

    def listen(self, listener: Callable[[Event], None]) -> None:
        self._listeners.append(listener)

    def forget(self, listener: Callable[[Event], None]) -> None:
        self._listeners.remove(listener)

    def tell(self, *events: Event) -> None:
        """A listener's exception is raised once all the others have heard everything."""
        telling = bool(self._queue)
        self._queue += events
        faults: list[BaseException] = []
        while self._queue and not telling:
            for listener in self._listeners.copy():
                try:
                    listener(self._queue[0])
                except BaseException as fault:
                    faults.append(fault)
            self._queue.popleft()
        if faults:
            raise BaseExceptionGroup("listeners failed", faults) if faults[1:] else faults[0]
