"""The choices in a round's record: each distinct move once, and whether it counts for skill."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from klondike_qt.engine import Card, Move, Position
from klondike_qt.engine.cards import DECK, UNKNOWN
from klondike_qt.engine.views import view_of
from klondike_qt.game.attempts import Snapshot
from klondike_qt.game.entries import Act, Chooser, Ended, Step, Went
from klondike_qt.game.record import Record


class Choice(NamedTuple):
    """A move in a view, where it was first made."""

    before: tuple[Move, ...]  # The moves that led to it, from the deal.
    view: Position
    move: Move | None  # None where the player ended an attempt that was not won.
    faced: Position  # The view before any idle draws that led to it, which are part of the choice.
    line: int  # 0 for the record's own, and then those of `parted_records`.
    entry: int  # Its place in that line.
    attempt: int  # Its place in `all_attempts`.
    counts: bool  # For skill.
    slip: bool = False  # It was taken back at once, and forgiven.
    undone: bool = False  # It does not stand at the end of its attempt.


@dataclass
class Memory:
    """What the player knows of one deal. Pass the same one for each of its rounds, in order."""

    cards: set[Card] = field(default_factory=set)  # Seen, in any game.
    spent: set[Position] = field(default_factory=set)  # Advised on, or chosen in on another line.


def choices(record: Record, memory: Memory | None = None) -> list[Choice]:
    """In the order made. Parted lines come last, since nothing says which was played first."""
    theirs = list(record.parted_records())
    places = [(n, old) for n, (each, shared) in enumerate(theirs, 1) for old in _held(each, shared)]
    places += [(0, old) for old in _held(record, 0)]
    found: dict[_Key, Choice] = {}
    memory = memory or Memory()
    for line, each in enumerate([record, *(each for each, _ in theirs)]):
        attempts = {old: place for place, (of, old) in enumerate(places) if of == line}
        _Walk(record, line, attempts, memory, found).along(each)
    return list(found.values())


def is_idle_draw(view: Position, move: Move) -> bool:
    """Whether it only goes through a known stock that will come round again."""
    return move.card is None and view.recycles_left is None and UNKNOWN not in view.stock


_Key = tuple[Position, Move | None]


class _Turn(NamedTuple):
    """A move of a step that stands."""

    view: Position
    move: Move
    faced: Position


class _Walk:
    """Along one line of a record, beside a replay of it."""

    def __init__(
        self,
        record: Record,
        line: int,
        attempts: dict[int, int],
        memory: Memory,
        found: dict[_Key, Choice],
    ) -> None:
        self._line, self._places, self._memory, self._found = line, attempts, memory, found
        self._replay, self._inherited = Record(record.opening), record.inherited
        self._attempts: list[list[list[_Turn]]] = [[]]  # The steps that stand in each.
        self._fresh: list[_Key] = []  # What the last entry brought, which a slip takes back.
        self._entry = 0

    def along(self, record: Record) -> None:
        replay = self._replay
        self._memory.cards |= _seen(replay.attempt.now.view)
        for self._entry, (_, deed) in enumerate(record.line):
            fresh, self._fresh = self._fresh, []
            steps, attempt = self._attempts[-1], replay.attempt
            match deed:
                case Step():
                    if deed.instead:
                        self._take_back(attempt.cursor - 1, fresh)
                    self._play(attempt.snapshots[len(steps)], deed)
                case Went(cursor) if cursor < attempt.cursor:
                    slip = cursor == attempt.cursor - 1 and not attempt.last_step_showed_a_card()
                    self._take_back(cursor, fresh if slip else [])
                case Went(cursor):
                    for at in range(attempt.cursor, cursor):
                        self._play(attempt.snapshots[at], attempt.steps[at])
                case Act.ADVICE:
                    self._memory.spent.add(self._faced(attempt.now.view))
                case Ended():
                    self._stop()
                case Act.RESTART | Act.RESTART_FROM_DEAD_END:
                    self._stop()
                    self._spend(steps)
                    self._attempts.append([])
                case Act.BRING_BACK:
                    if not replay.closed:
                        self._attempts.pop()
                    self._withdraw_stop()
            replay.add(deed)
        self._finish()

    def _play(self, before: Snapshot, step: Step) -> None:
        """The safe cards that follow a move are the game's choice, as a Finish is."""
        position, recycled = before.position, before.recycles > 0
        view, own = before.view, step.by is Chooser.PLAYER and not step.finish
        self._attempts[-1].append([])
        for move in step.moves:
            turn = _Turn(view, move, self._faced(view))
            self._note(*turn, own and not is_idle_draw(view, move))
            self._attempts[-1][-1].append(turn)
            recycled |= move.card is None and not position.stock
            position, own = position.apply(move), False
            view = view_of(position, recycled)
            self._memory.cards |= _seen(view)

    def _stop(self) -> None:
        view = self._replay.attempt.now.view
        if self._replay.attempt.steps and not view.is_won:
            self._note(view, None, self._faced(view), True)

    def _withdraw_stop(self) -> None:
        key = self._replay.attempts[len(self._attempts) - 1].now.view, None
        if (stop := self._found.get(key)) and stop.attempt == self._place():
            del self._found[key]

    def _note(self, view: Position, move: Move | None, faced: Position, own: bool) -> None:
        old, place = self._found.get((view, move)), self._place()
        if (old and not old.slip) or place is None:
            return
        in_play = own and not (self._inherited or self._replay.ended)
        counts = in_play and faced not in self._memory.spent and self._memory.cards <= _seen(view)
        before = tuple(turn.move for step in self._attempts[-1] for turn in step)
        facts = self._line, self._entry, place, counts
        self._found[view, move] = Choice(before, view, move, faced, *facts)
        self._fresh.append((view, move))

    def _take_back(self, cursor: int, slips: list[_Key]) -> None:
        steps = self._attempts[-1]
        for key in slips:
            self._found[key] = self._found[key]._replace(counts=False, slip=True)
        if not slips:
            self._spend(steps[cursor:])
        del steps[cursor:]

    def _finish(self) -> None:
        stand = set()
        for n, steps in enumerate(self._attempts):
            self._spend(steps)
            stand |= {(self._places.get(n), *turn[:2]) for step in steps for turn in step}
        for key, choice in self._found.items():
            if choice.line == self._line and choice.move and (choice.attempt, *key) not in stand:
                self._found[key] = choice._replace(undone=True)

    def _spend(self, steps: list[list[_Turn]]) -> None:
        """Not while they stand, or moving a card to and fro would excuse the move that follows."""
        turns = (turn for step in steps for turn in step)
        self._memory.spent |= {t.faced for t in turns if not is_idle_draw(t.view, t.move)}

    def _faced(self, view: Position) -> Position:
        last = next((step[-1] for step in reversed(self._attempts[-1]) if step), None)
        return last.faced if last and is_idle_draw(last.view, last.move) else view

    def _place(self) -> int | None:
        return self._places.get(len(self._attempts) - 1)


def _held(record: Record, shared: int) -> Iterator[int]:
    """Which of a line's attempts are among `all_attempts`."""
    return (n for n, attempt in enumerate(record.attempts) if attempt.last_step >= shared)


def _seen(view: Position) -> set[Card]:
    home = (DECK[suit : 4 * height : 4] for suit, height in enumerate(view.foundations))
    return set(view.stock).union(view.waste, *view.columns, *home) - {UNKNOWN}
