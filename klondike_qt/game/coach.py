"""Hints, verdicts and demonstrations, served in the order asked while the solver works."""

from collections import deque
from collections.abc import Callable, Generator

from klondike_qt.engine import Position
from klondike_qt.engine.hints import Hinter
from klondike_qt.engine.reasons import reason_for
from klondike_qt.game.events import (
    Event,
    Hinted,
    Judged,
    Notice,
    Opened,
    Outlook,
    Played,
    Rewound,
    Undone,
)
from klondike_qt.game.model import Game
from klondike_qt.game.notebook import Answer, Line, Notebook, Searcher

PATIENT, HASTY = 5.0, 0.25  # Seconds for a search.
MOST_UNKNOWNS = 2  # While looking for the move that lost the round.

# A job yields each position that it needs an answer for, with the seconds it may take.
Job = Generator[tuple[Position, float], Answer, None]


class Coach:
    def __init__(self, game: Game, searcher: Searcher) -> None:
        self._game = game
        self._searcher = searcher
        self._hinter = Hinter()
        self._notebook = Notebook()
        self._jobs: deque[Job] = deque()
        self._search: object | None = None  # Stands for the one search whose answer is wanted.
        self._working = False
        self._watch_job: Job | None = None
        self.showing = False
        game.listeners.append(self._notice)

    @property
    def thinking(self) -> bool:
        """Whether the player is waiting for an answer."""
        return any(job is not self._watch_job for job in self._jobs)

    @property
    def outlook(self) -> Outlook | None:
        """What is known of the position on the table, with no search."""
        return self._notebook.outlook(self._game.position)

    def hint(self) -> None:
        self._ask(self._advise(play=False))

    def auto_move(self) -> None:
        self._ask(self._advise(play=True))

    def judge(self) -> None:
        self._ask(self._judge())

    def rewind(self) -> None:
        self._ask(self._rewind())

    def show_how(self) -> None:
        self._ask(self._show_how())

    def show_next(self) -> None:
        """The demonstration's next move. The window sets the pace."""
        if self.showing and not self.thinking:
            self._ask(self._advise(play=True, showing=True))

    def stop(self) -> None:
        """Drops whatever was asked for and not yet answered, and ends a demonstration."""
        if self.showing or self.thinking:
            self.dismiss()
            self.watch()
            self._game.tell(Notice.COACH)

    def dismiss(self) -> None:
        """Drops every job, the status bar's too."""
        self.showing = False
        self._jobs.clear()
        if self._search is not None:
            self._search = None
            self._searcher.cancel()

    def watch(self) -> None:
        """Finds the verdict for the status bar, if the player wants it there."""
        wanted = self._game.settings.show_verdict and self.outlook is None
        if wanted and self._watch_job not in self._jobs:
            self._watch_job = self._watch()
            self._ask(self._watch_job)

    # Jobs

    def _advise(self, play: bool, showing: bool = False) -> Job:
        game = self._game
        position, progress, *_ = game.round.standing
        if position.is_won:
            return
        line: Line = ()
        if showing or not game.settings.plain_hints:
            # Where one search has failed the next will too: don't make every hint wait.
            _, line = yield position, HASTY if self._notebook.baffled else PATIENT
        if showing and not line:
            self.showing = False
            return
        line = line or self._hinter.hint(position, progress.most_home)
        if not line:
            game.admit_dead_end()
        elif play:
            game.play(line[0], reason_for(position, line))
        else:
            game.tell(Hinted(line[0], reason_for(position, line)))

    def _watch(self) -> Job:
        yield self._game.position, PATIENT

    def _judge(self) -> Job:
        outlook, _ = yield self._game.position, PATIENT
        self._game.tell(Judged(outlook))

    def _show_how(self) -> Job:
        outlook, line = yield self._game.position, PATIENT
        self.showing = bool(line)
        self._game.tell(Notice.SHOWING if line else Judged(outlook))

    def _rewind(self) -> Job:
        """Bisects the round, since whatever follows a lost position is lost too."""
        game, round_ = self._game, self._game.round
        now, _ = yield game.position, PATIENT
        if now is Outlook.WINNABLE:
            game.tell(Judged(now))
            return
        winnable, lost = -1, round_.cursor if now is Outlook.LOST else None
        untried, unknowns = list(range(round_.cursor)), 0
        while untried and unknowns <= MOST_UNKNOWNS:
            probe = untried.pop(0 if untried[0] == 0 else len(untried) // 2)
            outlook, _ = yield round_.standings[probe].position, PATIENT
            if outlook is Outlook.WINNABLE:
                winnable, untried = probe, [step for step in untried if step > probe]
            elif outlook is Outlook.LOST:
                lost, untried = probe, [step for step in untried if step < probe]
            else:
                unknowns += 1
        if winnable < 0 or lost is None:
            game.tell(Notice.NEVER_WINNABLE if lost == 0 else Judged(Outlook.UNKNOWN))
            return
        game.rewind(winnable)
        move = round_.steps[winnable].moves[0]
        game.tell(Rewound(round_.standing.moves + 1, game.position, move, lost == winnable + 1))

    # Running them

    def _ask(self, job: Job) -> None:
        if not self._game.paused:
            self._jobs.append(job)
            if self._search is None and not self._working:
                self._work(None)

    def _work(self, answer: Answer | None) -> None:
        """Runs jobs until one has to wait for the solver."""
        self._working = True
        try:
            while self._jobs and self._search is None:
                answer = self._step(self._jobs[0], answer)
        finally:
            self._working = False
        self._game.tell(Notice.COACH)

    def _step(self, job: Job, answer: Answer | None) -> Answer | None:
        try:
            position, seconds = next(job) if answer is None else job.send(answer)
        except StopIteration:
            self._jobs.popleft()
            return None
        known = self._notebook.recall(position, seconds)
        if known is None:
            self._search = object()
            self._searcher.start(position, seconds, self._receiver(position, seconds))
        return known

    def _receiver(self, position: Position, seconds: float) -> Callable[[Answer], None]:
        search = self._search

        def receive(answer: Answer) -> None:
            if search is self._search:
                self._search = None
                self._notebook.write(position, answer, seconds)
                self._work(answer)

        return receive

    def _notice(self, event: Event) -> None:
        moved = isinstance(event, Opened | Played | Undone)
        if isinstance(event, Opened):
            self._notebook = Notebook()
        elif isinstance(event, Played):
            self._notebook.follow(event.before, self._game.position)
        elif isinstance(event, Undone):
            self._notebook.retrace(self._game.round)
        if (moved or event is Notice.PAUSE) and not self._working:
            waiting = self.showing or self.thinking
            self.dismiss()  # The player got there first.
            if waiting:
                self._game.tell(Notice.COACH)
        self.showing &= not self._game.position.is_won
        if moved or event in (Notice.SETTINGS, Notice.PAUSE):
            self.watch()
