"""A round's record: entries that are only ever added to, and all that is read from them."""

from collections.abc import Iterable, Sequence
from itertools import takewhile

from klondike_qt.engine import Move, Position
from klondike_qt.game.attempts import Attempt, Snapshot
from klondike_qt.game.entries import Act, Chooser, Deed, Ended, Entry, Outcome, Step, Went

Line = Sequence[Entry]
_INHERITED = (Act.INHERITED, Act.INHERITED_ASSISTED)


class Record:
    """Raises ValueError for an entry that can't follow those before it."""

    def __init__(self, opening: Position, line: Iterable[Entry] = ()) -> None:
        self.opening = opening
        self.line: list[Entry] = []
        # Lines that parted from this one on another machine. Each runs from the deal.
        self.parted: list[Line] = []
        self.attempts = [Attempt([Snapshot.opening(opening)])]
        self.played = False
        self.inherited = False  # An earlier release began it, and kept no undone moves.
        self.ended: Ended | None = None  # A win stands. Bring back withdraws any other ending.
        self.ended_with: tuple[Move, ...] = ()
        self.closed = False  # It has ended, and has not been taken up again.
        self.tutored = self.had_tutor = False
        self._assisted = self._undid = self._has_just_moved = False
        for entry in line:
            self._take(entry)

    @staticmethod
    def of(opening: Position, moves: Iterable[Move]) -> "Record":
        """As if the player had made these moves, and taken none back."""
        return Record(opening, (Entry(0, Step((move,))) for move in moves))

    @property
    def attempt(self) -> Attempt:
        return self.attempts[-1]

    @property
    def is_won(self) -> bool:
        return self.ended is not None and self.ended.ending.outcome is Outcome.WON

    @property
    def assisted(self) -> bool:
        """One Auto move, undone at once, was only a hint."""
        steps, cursor = self.attempt.steps, self.attempt.cursor
        return self._assisted or (cursor > 0 and steps[cursor - 1].by is Chooser.COACH)

    @property
    def just_restarted(self) -> bool:
        return not self.attempt.steps and any(old.steps for old in self.attempts[-2:-1])

    @property
    def met_dead_end(self) -> bool:
        return any(attempt.left_at_dead_end for attempt in self.attempts)

    @property
    def in_one_go(self) -> bool:
        """With no Restart, and no Undo but of a slip of the hand."""
        return not (self._undid or self.inherited) and len(self.all_attempts()) == 1

    def add(self, deed: Deed) -> None:
        self._take(Entry(int(self.attempt.seconds * 10), deed))

    def all_attempts(self) -> list[Attempt]:
        """Those that hold a move. The parted lines' come first, so the last gives the result."""
        theirs = [
            attempt
            for record, shared in self.parted_records()
            for attempt in record.attempts
            if attempt.last_step >= shared
        ]
        return [attempt for attempt in theirs + self.attempts if attempt.steps]

    def parted_records(self) -> Iterable[tuple["Record", int]]:
        """Each parted line that has a move of its own, and how many entries it only repeats."""
        for n, line in enumerate(self.parted):
            shared = max(_shared(line, other) for other in (self.line, *self.parted[:n]))
            if any(isinstance(deed, Step) for _, deed in line[shared:]):
                yield Record(self.opening, line), shared

    def earlier_seconds(self) -> float:
        """The time spent on every attempt but the last. What two lines share counts once."""
        seconds = self._seconds() - self.attempt.seconds
        for record, shared in self.parted_records():
            # An earlier release didn't say when each move was made, so all of its time is shared.
            marks = [n + 1 for n, (_, deed) in enumerate(record.line) if deed in _INHERITED]
            before = Record(self.opening, record.line[: max([shared, *marks])])
            seconds += record._seconds() - before._seconds()
        return seconds

    def joined_with(self, other: "Record") -> "Record":
        """Whichever of two copies stands, once it has taken in the other's lines."""
        knows_other, is_known = self._holds(other.line), other._holds(self.line)
        if knows_other == is_known:
            stands = max(self, other, key=Record._rank)
        else:
            stands = self if knows_other else other
        lines = {tuple(line) for each in (self, other) for line in (each.line, *each.parted)}
        stands.parted = []
        for line in sorted(lines, key=lambda line: (-len(line), [*map(str, line)])):
            if not stands._holds(line):
                stands.parted.append(line)
        return stands

    def _take(self, entry: Entry) -> None:
        attempt, deed = self.attempt, entry.deed
        match deed:
            case Step():
                self._play(deed)
            case Went(cursor):
                self._go_to(cursor)
            case Ended():
                if not self.is_won:
                    self.ended, self.ended_with = deed, attempt.moves
                self.closed = True
            case Act.RESTART | Act.RESTART_FROM_DEAD_END:
                self._assisted, self._has_just_moved = self.assisted, False
                attempt.left_at_dead_end = deed is Act.RESTART_FROM_DEAD_END
                attempt.seconds = entry.tenths / 10  # As it will be read back.
                self.attempts.append(Attempt([Snapshot.opening(self.opening)]))
            case Act.BRING_BACK:
                self._bring_back()
            case Act.TUTOR | Act.TUTOR_OFF:
                self.tutored, self.had_tutor = deed is Act.TUTOR, True
            case Act.INHERITED | Act.INHERITED_ASSISTED:
                self.played = self.inherited = True
                self._assisted |= deed is Act.INHERITED_ASSISTED
        attempt.seconds = max(attempt.seconds, entry.tenths / 10)
        self.line.append(entry)

    def _play(self, step: Step) -> None:
        attempt, assisted = self.attempt, self.assisted
        attempt.play(step)
        attempt.last_step = len(self.line)
        self._assisted, self._has_just_moved, self.closed = assisted, True, False
        if step.by is not Chooser.LINK:
            self.played = attempt.started = True

    def _go_to(self, cursor: int) -> None:
        attempt, back = self.attempt, self.attempt.cursor - cursor
        slip = back == 1 and self._has_just_moved and not attempt.last_step_showed_a_card()
        attempt.go_to(cursor)
        self._undid |= back > 0 and not (slip or self.is_won)
        attempt.started, self._has_just_moved, self.closed = True, back < 0, False

    def _bring_back(self) -> None:
        if self.closed:
            self.ended, self.closed = self.ended if self.is_won else None, False
        elif self.just_restarted:
            self.attempts.pop()
            self.attempt.left_at_dead_end = False
        else:
            raise ValueError("there is nothing to bring back")

    def _seconds(self) -> float:
        return sum(attempt.seconds for attempt in self.attempts)

    def _holds(self, line: Line) -> bool:
        return any(_shared(line, own) == len(line) for own in (self.line, *self.parted))

    def _rank(self) -> tuple[object, ...]:
        """The earlier win, or else an ending, or else more time. The text settles a tie."""
        ended = self.ended
        how = [None, *reversed(Outcome)].index(ended and ended.ending.outcome)
        won_at = ended.moment if ended and self.is_won else 0
        return how, won_at is not None, -(won_at or 0), self._seconds(), [*map(str, self.line)]


def _shared(one: Line, other: Line) -> int:
    return sum(takewhile(bool, (a == b for a, b in zip(one, other, strict=False))))
