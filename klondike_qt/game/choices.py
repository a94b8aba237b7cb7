"""The choices in a round's record: each distinct move once, and whether it counts for skill."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import takewhile
from typing import NamedTuple

from klondike_qt.engine import Card, Move, Position
from klondike_qt.engine.cards import DECK, UNKNOWN
from klondike_qt.engine.progress import makes_progress
from klondike_qt.engine.views import view_of
from klondike_qt.game.attempts import Snapshot
from klondike_qt.game.entries import Act, Chooser, Ended, Step, Went
from klondike_qt.game.record import Record


class Choice(NamedTuple):
    """A move in a view, where it was first made."""

    before: tuple[Move, ...]  # The moves that led to it, from the deal.
    view: Position
    move: Move | None  # None where the player gave up a line that was not won.
    faced: Position  # The view before any idle draws that led to it, which are part of the choice.
    faced_at: int  # How many of the moves before led to that.
    line: int  # 0 for the record's own, and then those of `parted_records`.
    attempt: int  # Its place in `all_attempts`.
    counts: bool  # For skill.
    gets_on: bool = True  # It is not a move that could be made to and fro for ever.
    by_coach: bool = False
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
_ELSEWHERE = -1  # The place of an attempt that another line holds.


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
        self._stops: list[_Key] = []  # What the last ending brought, which Bring back takes back.
        # The stop that was due where Undo left the furthest table, until play passes that.
        self._left: Choice | None = None
        self._was_stuck = False  # There.

    def along(self, record: Record) -> None:
        replay = self._replay
        self._memory.cards |= _seen(replay.attempt.now.view)
        for _, deed in record.line:
            fresh, self._fresh = self._fresh, []
            steps, attempt = self._attempts[-1], replay.attempt
            match deed:
                case Step():
                    if deed.instead:
                        self._take_back(attempt.cursor - 1, fresh)
                    if deed not in attempt.steps[len(steps) :][:1]:  # Or it is a Redo by hand.
                        self._branch(attempt.snapshots[len(steps)].view)
                    self._play(attempt.snapshots[len(steps)], deed)
                case Went(cursor) if cursor < attempt.cursor:
                    slip = cursor == attempt.cursor - 1 and not attempt.last_step_showed_a_card()
                    self._take_back(cursor, fresh if slip else [])
                case Went(cursor):
                    for at in range(attempt.cursor, cursor):
                        self._play(attempt.snapshots[at], attempt.steps[at])
                case Act.ADVICE:
                    self._memory.spent.add(self._faced(attempt.now.view))
                case Act.DEMONSTRATED:
                    self._memory.cards.update(DECK)
                    self._left = None
                case Ended():
                    self._stop()
                case Act.RESTART | Act.RESTART_FROM_DEAD_END:
                    self._stop()
                    self._spend(steps)
                    self._attempts.append([])
                case Act.BRING_BACK:
                    if not replay.closed:
                        self._attempts.pop()
                    while self._stops:
                        del self._found[self._stops.pop()]
            replay.add(deed)
        self._finish()

    def _play(self, before: Snapshot, step: Step) -> None:
        """The safe cards that follow a move are the game's choice, as a Finish is."""
        position, recycled = before.position, before.recycles > 0
        view, own = before.view, step.by is Chooser.PLAYER and not step.finish
        by_coach = step.by is Chooser.COACH
        self._attempts[-1].append([])
        for move in step.moves:
            turn = _Turn(view, move, self._faced(view))
            after = position.apply(move)
            gets_on = not move.card or makes_progress(position, after, before.progress.most_home)
            choice = self._choice(*turn, own and not is_idle_draw(view, move))
            self._fresh += self._note(choice._replace(gets_on=gets_on, by_coach=by_coach))
            self._attempts[-1][-1].append(turn)
            recycled |= move.card is None and not position.stock
            position, view, own = after, view_of(after, recycled), False
            if choice.counts or _seen(view) > self._memory.cards:
                self._left = None
            self._memory.cards |= _seen(view)

    def _branch(self, view: Position) -> None:
        """To play on from far back is to give up the line, as a Restart does.

        Past one turned-up card is only a second thought, unless the player had run out of ideas.
        """
        far = 1 if self._was_stuck else 2
        if self._left and sum(view.face_down) - sum(self._left.view.face_down) >= far:
            self._note(self._left)
            self._memory.spent.add(self._left.faced)

    def _stop(self) -> None:
        """An Undo before it doesn't excuse it: the line was then given up where that began."""
        stop, self._stops = self._stop_here(), []
        if self._replay.attempt.steps and not stop.view.is_won:
            self._stops = self._note(stop if stop.counts else self._left or stop)

    def _stop_here(self) -> Choice:
        view = self._replay.attempt.now.view
        return self._choice(view, None, self._faced(view), own=not view.is_won)

    def _choice(self, view: Position, move: Move | None, faced: Position, own: bool) -> Choice:
        in_play = own and not (self._inherited or self._replay.ended or self._replay.had_tutor)
        counts = in_play and faced not in self._memory.spent and self._memory.cards <= _seen(view)
        turns = [turn for step in self._attempts[-1] for turn in step]
        before = tuple(turn.move for turn in turns)
        draws = takewhile(lambda turn: is_idle_draw(turn.view, turn.move), reversed(turns))
        faced_at = len(before) - len([*draws])
        place = self._places.get(len(self._attempts) - 1, _ELSEWHERE)
        return Choice(before, view, move, faced, faced_at, self._line, place, counts)

    def _note(self, choice: Choice) -> list[_Key]:
        """Gives its key, if it is new."""
        key = choice.view, choice.move
        if choice.attempt == _ELSEWHERE or (key in self._found and not self._found[key].slip):
            return []
        self._found[key] = choice
        return [key]

    def _take_back(self, cursor: int, slips: list[_Key]) -> None:
        steps = self._attempts[-1]
        for key in slips:
            self._found[key] = self._found[key]._replace(counts=False, slip=True)
        stop = self._stop_here()
        # The idle draws that are undone next are part of the same stop.
        is_new = not (self._left and self._left.faced == stop.faced)
        if stop.counts and is_new and (not slips or stop.before[stop.faced_at :]):
            position, progress, *_ = self._replay.attempt.now
            self._left, self._was_stuck = stop, progress.has_seen_stock(position)
        if not slips:
            self._spend(steps[cursor:])
        del steps[cursor:]

    def _finish(self) -> None:
        stand = set()
        for n, steps in enumerate(self._attempts):
            self._spend(steps)
            stand |= {(self._places.get(n), *turn[:2]) for step in steps for turn in step}
        for key, choice in self._found.items():
            if not choice.move:
                self._memory.spent.add(choice.faced)
            elif choice.line == self._line and (choice.attempt, *key) not in stand:
                self._found[key] = choice._replace(undone=True)

    def _spend(self, steps: list[list[_Turn]]) -> None:
        """Not while they stand, or moving a card to and fro would excuse the move that follows."""
        turns = (turn for step in steps for turn in step)
        self._memory.spent |= {t.faced for t in turns if not is_idle_draw(t.view, t.move)}

    def _faced(self, view: Position) -> Position:
        last = next((step[-1] for step in reversed(self._attempts[-1]) if step), None)
        return last.faced if last and is_idle_draw(last.view, last.move) else view


def _held(record: Record, shared: int) -> Iterator[int]:
    """Which of a line's attempts are among `all_attempts`."""
    return (n for n, attempt in enumerate(record.attempts) if attempt.last_step >= shared)


def _seen(view: Position) -> set[Card]:
    home = (DECK[suit : 4 * height : 4] for suit, height in enumerate(view.foundations))
    return set(view.stock).union(view.waste, *view.columns, *home) - {UNKNOWN}
