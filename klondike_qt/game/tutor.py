"""The tutor stands between the player and the game, and holds a costly move."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from klondike_qt.engine import Move, Position
from klondike_qt.engine.cards import COLUMNS, Pile
from klondike_qt.engine.moves import DRAW
from klondike_qt.engine.places import best_places
from klondike_qt.game.coach import Worker
from klondike_qt.game.entries import Act
from klondike_qt.game.events import Event, Held, Judging, Notice, Opened, Played, Undone
from klondike_qt.game.model import Game
from klondike_qt.game.settings import Settings

if TYPE_CHECKING:
    from concurrent.futures import Future

    from klondike_qt.analysis.judging import Judgement
    from klondike_qt.solver import Cancel

Deed = Callable[[], object]
TO_NOTICE = 0.5  # Seconds. Play that comes sooner after a hold was meant to follow the held move.


class _Try(NamedTuple):
    view: Position
    move: Move
    instead: bool = False


class Tutor:
    """What a hand plays on. In a round with no tutor, every move goes straight through."""

    def __init__(self, game: Game, worker: Worker, spare_time: Worker) -> None:
        self._game, self._worker, self._spare_time = game, worker, spare_time
        self.events = game.events
        self.held: Held | None = None
        self._held_at = 0.0
        self._try: _Try | None = None  # Held, or else being judged.
        self._waiting: list[tuple[Deed, bool]] = []
        # None for a move that may be played.
        self._objections: dict[tuple[Position, Move], Judgement | None] = {}
        game.events.listen(self._notice)
        self._work_ahead()

    @property
    def position(self) -> Position:
        return self._game.position

    @property
    def settings(self) -> Settings:
        return self._game.settings

    @property
    def paused(self) -> bool:
        return self._game.paused

    @property
    def judging(self) -> bool:
        return self._try is not None and self.held is None

    def set_paused(self, paused: bool) -> None:
        self._game.set_paused(paused)

    def send_safe_cards(self) -> None:
        self._game.send_safe_cards()

    def in_turn(self, deed: Deed, on_table: bool = False) -> None:
        """Every input goes through here, so that none overtakes a move that is being judged."""
        if self.judging:
            self._waiting.append((deed, on_table))
        elif not (on_table and self.held and 0 <= self._now() - self._held_at < TO_NOTICE):
            deed()

    def play(self, move: Move, *, instead: bool = False) -> bool:
        """Whether it is legal. It takes the place of a move that is held."""
        game, round_ = self._game, self._game.round
        before = round_.snapshots[round_.cursor - instead]
        if not (self._is_on() and before.position.allows(move)):
            return game.play(move, instead=instead)
        tried = _Try(before.view, move, instead)
        self._try, self.held = tried, None
        if tried[:2] in self._objections:
            self._decide(tried)
        else:
            self._spare_time.cancel()
            self._worker.run(partial(_objection, *tried[:2]), partial(self._judged, tried))
            self.events.tell(Judging(move, before.position.apply(move)))
        return True

    def take_back(self) -> bool:
        """Whether a move was held."""
        if not self.held:
            return False
        self._try = self.held = None
        self.events.tell(Notice.TAKEN_BACK)
        return True

    def play_anyway(self) -> None:
        if self.held and self._try:
            self._objections[self._try[:2]] = None  # Once is enough, should it come round again.
            self._decide(self._try)

    def dismiss(self) -> None:
        if self._game.round.record.tutored:
            self.take_back()
            self._spare_time.cancel()
            self._game.round.record.add(Act.TUTOR_OFF)
            self._game.save()
            self.events.tell(Notice.TUTOR_OFF)

    def close(self) -> None:
        """A move that is held, or not yet judged, is never played."""
        self._worker.cancel()
        self._spare_time.cancel()
        self._try = self.held = None
        self._waiting = []

    def _now(self) -> float:
        return self._game.clock.wall()

    def _is_on(self) -> bool:
        return self._game.round.record.tutored and not (self.paused or self.position.is_won)

    def _decide(self, tried: _Try) -> None:
        if objection := self._objections.get(tried[:2]):
            self.held, self._held_at = Held(tried.view, objection), self._now()
            self._game.note_advice()
            self.events.tell(self.held)
            self._work_ahead()
        else:
            self._try = self.held = None
            self._game.play(tried.move, instead=tried.instead)

    def _judged(self, tried: _Try, answer: "Future[Judgement | None]") -> None:
        waiting, self._waiting = self._waiting, []
        try:
            self._objections[tried[:2]] = None if answer.exception() else answer.result()
            self._decide(tried)
            self._leave_if_failed(answer)
        finally:
            for deed in waiting:
                self.in_turn(*deed)

    def _work_ahead(self) -> None:
        """Judges the likely moves one by one, while the player thinks."""

        def judged(move: Move, answer: "Future[Judgement | None]") -> None:
            if not self._leave_if_failed(answer):
                self._objections[view, move] = answer.result()
                self._work_ahead()

        self._spare_time.cancel()
        if self._is_on():
            view = self._game.round.view
            due = (move for move in _likely(view) if (view, move) not in self._objections)
            if move := next(due, None):
                self._spare_time.run(partial(_objection, view, move), partial(judged, move))

    def _leave_if_failed(self, answer: "Future[Judgement | None]") -> bool:
        """Or the player would take its silence for approval."""
        from klondike_qt.solver.fair.errors import WeightsError

        if fault := answer.exception():
            self.dismiss()
            if not isinstance(fault, WeightsError):
                raise fault
            self.events.tell(Notice.NO_COACH)
        return fault is not None

    def _notice(self, event: Event) -> None:
        if isinstance(event, Opened):
            self._objections.clear()
        if isinstance(event, Opened | Played | Undone) or event is Notice.PAUSE:
            self.close()
            self._work_ahead()


def _likely(view: Position) -> list[Move]:
    """A draw, then what a click would play, and then the other places."""
    cards = [card for pile in (Pile.WASTE, *COLUMNS) for card in view.movable(pile)]
    ranked = [(rank, Move(c, to)) for c in cards for rank, to in enumerate(best_places(view, c))]
    ranked.sort(key=lambda each: each[0])
    return [DRAW] * view.allows(DRAW) + [move for _, move in ranked]


def _objection(view: Position, move: Move, cancel: "Cancel") -> "Judgement | None":
    from klondike_qt.analysis.judging import explained, judge  # Start-up never pays for these.
    from klondike_qt.solver.fair.player import Player

    player = Player(view.rules, cancel)
    judged = judge(player, view, move)
    return explained(player, view, judged) if judged.is_costly else None
