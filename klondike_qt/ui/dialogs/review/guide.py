"""Leads through a review: it opens a page, and keeps the table and the chart on it."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from PySide6.QtCore import QObject, QSignalBlocker

from klondike_qt.analysis.judging import Judgement
from klondike_qt.desktop.worker import Priority, Worker
from klondike_qt.engine import Card, Move
from klondike_qt.game.choices import is_idle_draw
from klondike_qt.game.trial import Table
from klondike_qt.ui.announce import announce
from klondike_qt.ui.dialogs.review import pages
from klondike_qt.ui.dialogs.review.chart import ChanceChart
from klondike_qt.ui.dialogs.review.misses import Miss, tried
from klondike_qt.ui.dialogs.review.sidebar import Offer, Sidebar
from klondike_qt.ui.dialogs.review.story import Story
from klondike_qt.ui.dialogs.review.table import ReviewTable
from klondike_qt.ui.dialogs.review.transport import Transport
from klondike_qt.ui.theme import Role
from klondike_qt.ui.wording import joined, sentences

SUMMARY = -1  # Its place, before the first miss.


class Guide(QObject):
    def __init__(
        self,
        story: Story,
        table: ReviewTable,
        sidebar: Sidebar,
        chart: ChanceChart,
        transport: Transport,
    ) -> None:
        super().__init__(sidebar)
        self._story, self._table, self._sidebar = story, table, sidebar
        self._chart, self._transport = chart, transport
        self._worker = Worker(Priority.COACH)
        self._miss: Miss | None = None
        self._on_summary = False
        self._finding = False  # Each miss is put as a question first.
        self._asked: Table | None = None  # The table on which a move is awaited, or was tried.
        self._watching: tuple[Offer, str] | None = None  # The way to judgements, and its price.
        self._write: Callable[[], None] = self._write_table  # It writes the page that is open.
        chart.valueChanged.connect(self._step_to)
        sidebar.misses.chosen.connect(self._open)
        table.tried.connect(self._judge)
        table.refused.connect(sidebar.say)

    def watch(self, judge: Offer, price: str) -> None:
        self._watching = judge, price
        self._write()

    def begin(self) -> None:
        self._watching = None
        self._open(SUMMARY)

    def follow_story(self) -> None:
        self._sidebar.misses.show_misses(self._story.misses)
        self._sidebar.misses.follow(self._place)
        self._write()

    def sum_up(self) -> None:
        """Call once every move has been weighed."""
        if self._on_summary:
            if self._chart.hasFocus() and self._story.misses:
                self._sidebar.take_focus()
            self._tell()

    def turn(self, way: int) -> None:
        """To the next miss or the previous. It goes round, by way of the summary."""
        misses, place = self._story.misses, self._place
        if not misses:
            return
        if place is None:  # From a table with no miss, the nearest that way.
            counts = sorted(self._story.marks)[::way]
            count = next((n for n in counts if (n - self._chart.value()) * way > 0), None)
            self._open(SUMMARY if count is None else self._place_of(self._story.marks[count]))
        else:
            self._open((place + 1 + way) % (len(misses) + 1) - 1)
        self._lead()

    def try_again(self) -> None:
        if self._miss and self._asked:
            self._ask(self._miss)
            self._lead()

    def stop(self) -> None:
        self._transport.pause()
        self._worker.cancel()

    # Opening a page

    @property
    def _place(self) -> int | None:
        if self._miss:
            return self._place_of(self._miss)
        return SUMMARY if self._on_summary else None

    def _place_of(self, miss: Miss) -> int:
        places = (n for n, each in enumerate(self._story.misses) if each.key == miss.key)
        return next(places, SUMMARY)

    def _start(self, finding: bool) -> None:
        self._finding = finding
        self.turn(1)

    def _open(self, place: int) -> None:
        self._transport.pause()
        if place == SUMMARY:
            table = self._story.table(len(self._story.moves))
            self._table.lay(table)
            self._arrive(table, self._write_summary, summary=True)
            return
        miss = self._story.misses[place]
        # With nothing better than to stop, there is no move to find.
        (self._ask if self._finding and miss.better_line else self._show)(miss)

    def _step_to(self, count: int) -> None:
        self._finding = False
        if miss := self._story.marks.get(count):
            self._show(miss)
        else:
            self._table.lay(self._story.table(count))
            self._arrive(self._story.table(count), self._write_table)

    def _show(self, miss: Miss) -> None:
        self._table.lay(miss.table, next(iter(miss.better_line), None), _lit(miss))
        self._arrive(miss.table, partial(self._write_miss, miss), miss)

    def _ask(self, miss: Miss) -> None:
        played = miss.move and miss.move.card
        self._table.lay(miss.table, lit=[played] if played else [], playable=True)
        self._arrive(miss.table, partial(self._write_question, miss), miss, miss.table)

    def _give_answer(self, miss: Miss) -> None:
        self._show(miss)
        self._lead()

    def _arrive(
        self,
        table: Table,
        write: Callable[[], None],
        miss: Miss | None = None,
        asked: Table | None = None,
        summary: bool = False,
    ) -> None:
        self._worker.cancel()
        self._write, self._miss, self._asked, self._on_summary = write, miss, asked, summary
        with QSignalBlocker(self._chart):
            self._chart.setValue(self._story.shared_with(table))
        for stepper in (self._chart, self._transport):  # Their keys are the table's meanwhile.
            stepper.setEnabled(asked is None)
        self._sidebar.say("")
        self.follow_story()
        self._tell()

    def _lead(self) -> None:
        """Puts the focus where the player will act next."""
        if self._table.trial.paused:
            self._sidebar.take_focus()
        else:
            self._table.keyboard.take_focus()

    def _tell(self) -> None:
        announce(self._sidebar, str(self._sidebar.note.page))

    # Finding the move

    def _judge(self, move: Move) -> None:
        if (miss := self._miss) and (table := self._asked):
            self._worker.run(partial(tried, table, move), partial(self._answer, miss, table))

    def _answer(self, miss: Miss, table: Table, work: Future[Judgement]) -> None:
        judged = work.result()
        move, after = judged.move, table.after(judged.move)
        if judged.is_costly:
            self._table.lay(after, lit=judged.why.cards if judged.why else ())
            self._arrive(miss.table, partial(self._write_wrong, miss, judged), miss, table)
        elif is_idle_draw(table.view, move) and (table, move) != _first_step(miss):
            # It loses nothing and decides nothing: the answer is the card that is played next.
            self._asked = after
            self._table.lay(after, playable=True)
            ask = self.tr("That loses nothing. Which card would you play?")
            self._sidebar.say(joined(sentences.played(table.position, move), ask))
        else:
            self._table.lay(after, lit=_lit(miss))
            found = move if table == miss.table else None
            self._arrive(miss.table, partial(self._write_right, miss, found), miss)
        self._lead()

    # Writing the page

    def _write_summary(self) -> None:
        offers: tuple[Offer | None, ...] = (None,)
        if self._story.misses:
            offers = (
                (self.tr("Show me the moves"), partial(self._start, False)),
                (self.tr("Let me find them", "The better moves"), partial(self._start, True)),
            )
        self._sidebar.show_page(pages.summary(self._story), *offers)

    def _write_table(self) -> None:
        page = pages.table(self._story, self._chart.value())
        if self._watching:
            judge, price = self._watching
            lines = (*page.lines, pages.Line(price, Role.QUIET))
            self._sidebar.show_page(page._replace(lines=lines), None, judge)
        else:
            self._sidebar.show_page(page, None, (self.tr("Summary"), partial(self._open, SUMMARY)))

    def _write_miss(self, miss: Miss) -> None:
        self._sidebar.show_page(pages.answer(self._story, miss), self._next, self._line(miss))

    def _write_question(self, miss: Miss) -> None:
        self._sidebar.show_page(pages.question(miss), None, self._show_me(miss))

    def _write_right(self, miss: Miss, move: Move | None) -> None:
        page = pages.right(self._story, miss, move)
        self._sidebar.show_page(page, self._next, self._line(miss))

    def _write_wrong(self, miss: Miss, judged: Judgement) -> None:
        again = self.tr("Try again"), self.try_again
        self._sidebar.show_page(pages.wrong(miss, judged), again, self._show_me(miss))

    @property
    def _next(self) -> Offer:
        last = self._place == len(self._story.misses) - 1
        text = self.tr("Summary") if last else self.tr("Next", "The next costly move")
        return text, partial(self.turn, 1)

    def _show_me(self, miss: Miss) -> Offer:
        return self.tr("Show me", "The better move"), partial(self._give_answer, miss)

    def _line(self, miss: Miss) -> Offer | None:
        table, line = miss.table, miss.better_line
        if not line or table.after(line[0]) == table:  # A draw of unseen cards shows nothing.
            return None
        play = partial(self._table.play_out, table, line, _lit(miss))
        return self.tr("Play it out", "Show the better moves on the table"), play


def _lit(miss: Miss) -> list[Card]:
    played = miss.move and miss.move.card
    return [*filter(None, [played]), *(miss.why.cards if miss.why else ())]


def _first_step(miss: Miss) -> tuple[Table, Move]:
    return miss.table, miss.better_line[0]
