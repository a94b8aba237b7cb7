"""Hints, peeks and demonstrations: served in the order asked, and worked out elsewhere."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Protocol, TypeVar

from klondike_qt.engine import Position
from klondike_qt.engine.dead_ends import is_dead_end
from klondike_qt.engine.verdicts import Prospect, Verdict
from klondike_qt.game.entries import moves_of
from klondike_qt.game.events import (
    Arrival,
    Event,
    Held,
    Hinted,
    Judging,
    Notice,
    Opened,
    Played,
    Solved,
    Undone,
)
from klondike_qt.game.model import Game
from klondike_qt.game.rounds import Kind

if TYPE_CHECKING:
    from concurrent.futures import Future

    from klondike_qt.analysis.analyst import Analyst
    from klondike_qt.analysis.explanations import Claim
    from klondike_qt.analysis.hints import Hint
    from klondike_qt.analysis.known_lines import Finding, Line
    from klondike_qt.analysis.losses import Loss
    from klondike_qt.solver import Cancel

T = TypeVar("T")


class Worker(Protocol):
    def run(self, work: "Callable[[Cancel], T]", done: "Callable[[Future[T]], None]") -> None:
        """Works elsewhere, one thing at a time, and calls back later on the caller's thread."""

    def cancel(self) -> None:
        """Nothing that was given to `run` until now will call back."""


class Coach:
    def __init__(self, game: Game, worker: Worker) -> None:
        self._game, self._worker = game, worker
        self._tell = game.events.tell
        self._requests: deque[Callable[[], None]] = deque()  # The first is being served.
        self._busy = False  # With a request, or else with the figures that Settings asks for.
        self._analyst: Analyst | None = None  # Only the worker's thread touches it.
        self.showing = False
        self._is_missing = False  # The fair player's weights were refused, and the player told.
        self._said: dict[Claim, Position] = {}  # Auto move's reasons to draw, in this round.
        # What is known of the position on the table.
        self.verdict: Verdict | None = None
        self.hints: list[Hint] | None = None
        self._shown: Hinted | None = None
        game.events.listen(self._notice)

    @property
    def thinking(self) -> bool:
        """Whether the player is waiting for an answer."""
        return bool(self._requests)

    @property
    def prospect(self) -> Prospect | None:
        """The chance with the best play, once that is known."""
        if self.hints:
            return self.hints[0].prospect
        return None if self.hints is None else Prospect.if_stopped(self._game.position)

    def hint(self) -> None:
        self._ask(partial(self._with_hints, self._show_next_best))

    def auto_move(self) -> None:
        def play_shown_or_best() -> None:
            if self._shown:
                self._play(self._shown.hint)
            else:
                self._with_hints(lambda hints: self._play(hints[0]))

        self._ask(play_shown_or_best)

    def peek(self) -> None:
        self._ask(partial(self._with_peek, lambda hint: self._show(Hinted(hint))))

    def peek_and_play(self) -> None:
        self._ask(partial(self._with_peek, self._play))

    def can_win(self) -> None:
        self._ask(partial(self._solve, self._tell_verdict))

    def rewind(self) -> None:
        def find_loss() -> None:
            link = self._game.round.link()
            self._think(lambda analyst, cancel: analyst.what_lost(link, cancel), self._go_back)

        self._ask(find_loss)

    def show_how(self) -> None:
        self._ask(partial(self._with_par, partial(self._with_peek, self._start_showing)))

    def show_next(self) -> None:
        """The demonstration's next move. The window sets the pace."""
        if self.showing and not self.thinking:
            self.peek_and_play()

    def stop(self) -> bool:
        """Drops whatever was asked for, and ends a demonstration. Whether there was either."""
        stopped = self.showing or self.thinking
        if stopped:
            self.showing = False
            self._requests.clear()
            self._start_afresh()
        return stopped

    def withdraw_hint(self) -> bool:
        """Whether there was one on show."""
        shown, self._shown = self._shown, None
        if shown:
            self._tell(Notice.HINT_WITHDRAWN)
        return shown is not None

    def watch(self) -> None:
        """Finds the verdict and the chance, if the player keeps them on show."""
        settings = self._game.settings
        if self._busy or self.thinking or self._game.paused or self._game.position.is_won:
            return
        if settings.show_chance and self.hints is None and not self._is_missing:
            self._find_hints(lambda _: None)
        elif settings.show_verdict and self.verdict is None:
            self._solve(lambda _: None)
        elif (settings.show_chance and self.hints is not None) or settings.show_verdict:
            self._note_help()

    # Serving a request

    def _with_hints(self, then: "Callable[[list[Hint]], None]") -> None:
        def use(hints: "list[Hint]") -> None:
            self._note_help()
            if hints:
                then(hints)
            else:
                self._tell(Notice.NOTHING_TO_GAIN)

        position, progress, *_ = self._game.round.now
        if is_dead_end(position, progress.most_home):
            self._game.admit_dead_end()
        elif self.hints is None:
            self._find_hints(use)
        else:
            use(self.hints)

    def _find_hints(self, then: "Callable[[list[Hint]], None]") -> None:
        def found(hints: "list[Hint] | None") -> None:
            self.hints, self._is_missing = hints, hints is None
            if hints is None:
                self._tell(Notice.NO_COACH)
                return
            self._note_help()
            then(hints)

        view = self._game.round.view
        self._think(lambda analyst, cancel: analyst.hints(view, cancel), found)

    def _with_peek(self, then: "Callable[[Hint], None]") -> None:
        def use(finding: "Finding") -> None:
            self.showing &= finding.hint is not None
            if finding.hint:
                then(finding.hint)
            else:
                self._tell_verdict(finding)

        self._solve(use)

    def _with_par(self, then: Callable[[], None]) -> None:
        """At the deal, has the peeks that follow take par's line."""
        from klondike_qt.game.pars import keep_par, kept_par

        store, start = self._game.store, self._game.round.start

        def found(line: "Line") -> None:
            if not kept:
                keep_par(store, start, line)
            then()

        if self._game.position == start.opening():
            kept = kept_par(store, start)
            self._think(lambda analyst, cancel: analyst.follow_par(start, kept, cancel), found)
        else:
            then()

    def _solve(self, then: "Callable[[Finding], None]") -> None:
        def found(finding: "Finding") -> None:
            self.verdict = finding.verdict
            self._note_help()
            then(finding)

        round_ = self._game.round
        link, undone = round_.link(), moves_of(round_.steps[round_.cursor :])
        self._think(lambda analyst, cancel: analyst.solve(link, cancel, undone), found)

    def _tell_verdict(self, finding: "Finding") -> None:
        self._tell(Notice.NEVER_WINNABLE if finding.hopeless else Solved(finding.verdict))

    def _show_next_best(self, hints: "list[Hint]") -> None:
        again = self._shown is not None and self._shown.hint in hints
        rank = (self._shown.rank + 1) % len(hints) if self._shown and again else 0
        self._show(Hinted(hints[rank], rank))

    def _show(self, hinted: Hinted) -> None:
        self._shown = hinted
        self._tell(hinted)

    def _play(self, hint: "Hint") -> None:
        self._game.play(hint.move, hint.unsaid(self._said, self._game.position))

    def _start_showing(self, _: "Hint") -> None:
        if self._game.round.kind is not Kind.DEMONSTRATION:
            self._game.practise(self._game.round.link(), Arrival.SHOWING)
        self.showing = True
        self._tell(Notice.SHOWING)

    def _go_back(self, answer: "Loss | Verdict") -> None:
        self._note_help()
        if isinstance(answer, Verdict):
            self._tell(Notice.NEVER_WINNABLE if answer is Verdict.UNWINNABLE else Solved(answer))
        else:
            before = [s for s in self._game.round.snapshots if s.moves < answer.number]
            self._game.rewind(len(before) - 1, answer)

    def _note_help(self) -> None:
        self._game.note_advice()

    # The queue

    def _ask(self, request: Callable[[], None]) -> None:
        if not self._game.paused:
            self._requests.append(request)
            if len(self._requests) == 1:
                self._start_afresh()

    def _start_afresh(self) -> None:
        self._worker.cancel()
        self._busy = False
        self._carry_on()

    def _carry_on(self) -> None:
        if self._requests:
            self._serve(self._requests[0] if not self._game.position.is_won else lambda: None)
        else:
            self.watch()
        self._tell(Notice.COACH)

    def _serve(self, part: Callable[[], None]) -> None:
        """Runs part of the first request, which is over unless that sets the worker going."""
        request = self._requests[0] if self._requests else None
        try:
            part()
        except BaseException:
            self.showing = False
            self._requests.clear()
            self._tell(Notice.COACH)
            raise
        if not self._busy:
            if self._requests and self._requests[0] is request:
                self._requests.popleft()
            self._carry_on()

    def _think(self, work: "Callable[[Analyst, Cancel], T]", then: Callable[[T], None]) -> None:
        def elsewhere(cancel: "Cancel") -> T:
            from klondike_qt.analysis.analyst import Analyst  # Start-up never pays for it.

            self._analyst = self._analyst or Analyst()
            return work(self._analyst, cancel)

        def done(answer: "Future[T]") -> None:
            self._busy = False
            self._serve(lambda: then(answer.result()))

        self._busy = True
        self._worker.run(elsewhere, done)

    def _notice(self, event: Event) -> None:
        if isinstance(event, Opened | Played | Undone):
            self.verdict = self.hints = self._shown = None
        if isinstance(event, Held):
            self._shown = None
        if isinstance(event, Opened):
            self._said.clear()
        match event:
            case Played(hint=hint) if hint:
                self.showing &= not event.after.is_won
            case Opened(Arrival.SHOWING):
                pass
            case Undone(loss=loss) if loss:
                pass
            case Undone() if self.showing:  # A step back, to be shown again.
                self._requests.clear()
                self._start_afresh()
            case Opened() | Played() | Undone() | Notice.PAUSE:  # The player got there first.
                if not self.stop():
                    self._start_afresh()
            case Judging() | Held():
                self.stop()
            case Notice.SETTINGS:
                self.watch()
