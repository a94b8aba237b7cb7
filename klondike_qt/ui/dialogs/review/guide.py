"""Leads through a review: it opens a page, and keeps the table and the chart on it."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from PySide6.QtCore import QObject

from klondike_qt.analysis.judging import Judgement
from klondike_qt.analysis.losses import Loss
from klondike_qt.desktop.worker import Priority, Worker
from klondike_qt.engine import Card, Move
from klondike_qt.game.choices import is_idle_draw
from klondike_qt.game.trial import Table
from klondike_qt.ui.dialogs.review import pages
from klondike_qt.ui.dialogs.review.chart import ChanceChart
from klondike_qt.ui.dialogs.review.misses import Miss, tried
from klondike_qt.ui.dialogs.review.sidebar import Sidebar
from klondike_qt.ui.dialogs.review.story import Stop, Story
from klondike_qt.ui.dialogs.review.summary import summary
from klondike_qt.ui.dialogs.review.transport import Transport
from klondike_qt.ui.dialogs.study.notes import Offer
from klondike_qt.ui.dialogs.study.table import StudyTable
from klondike_qt.ui.wording import joined, sentences

SUMMARY = -1  # Its place, before the first stop.


class Guide(QObject):
    def __init__(
        self,
        story: Story,
        table: StudyTable,
        sidebar: Sidebar,
        chart: ChanceChart,
        transport: Transport,
    ) -> None:
        super().__init__(sidebar)
        self._story, self._table, self._sidebar = story, table, sidebar
        self._chart, self._transport = chart, transport
        self._worker = Worker(Priority.COACH)
        self._stop: Stop | None = None
        self._on_summary = False
        self._finding = False  # Each miss is put as a question first.
        self._asked: Table | None = None  # The table on which a move is awaited, or was tried.
        self._watching: Offer | None = None  # The way to judgements, while there are none.
        self._write: Callable[[], None] = self._write_table  # It writes the page that is open.
        chart.valueChanged.connect(self._step_to)
        sidebar.stops.chosen.connect(self._open)
        table.tried.connect(self._judge)

    def watch(self, judge: Offer, price: str) -> None:
        self._watching = judge
        self._sidebar.show_price(price)
        self._write()

    def begin(self) -> None:
        self._watching = None
        self._sidebar.show_price("")
        self._open(SUMMARY)

    def follow_story(self) -> None:
        # A habit's name would give away the move that is to be found.
        self._sidebar.stops.show_stops(self._story.stops, self._on_summary or not self._finding)
        self._sidebar.stops.follow(self._place)
        self._write()

    def sum_up(self) -> None:
        """Call once every move has been weighed."""
        if self._on_summary:
            # Not `hasFocus`, since the window may not be active yet.
            if self._chart.window().focusWidget() is self._chart and self._story.misses:
                self._sidebar.take_focus()
            self._sidebar.read_out()

    def start(self, finding: bool) -> None:
        """From the summary."""
        self._finding = finding
        self.turn(1)

    def turn(self, way: int) -> None:
        """To the next stop or the previous. It goes round, by way of the summary."""
        stops, place = self._story.stops, self._place
        if not stops:
            return
        if place is None:  # From any other table, the nearest that way.
            counts = sorted(self._story.marks)[::way]
            count = next((n for n in counts if (n - self._chart.value()) * way > 0), None)
            self._open(SUMMARY if count is None else self._place_of(self._story.marks[count]))
        else:
            self._open((place + 1 + way) % (len(stops) + 1) - 1)
        self._lead()

    def try_again(self) -> None:
        if isinstance(self._stop, Miss) and self._asked:
            self._ask(self._stop)
            self._lead()

    def stop(self) -> None:
        self._transport.pause()
        self._worker.cancel()

    # Opening a page

    @property
    def _place(self) -> int | None:
        if self._stop:
            return self._place_of(self._stop)
        return SUMMARY if self._on_summary else None

    def _place_of(self, stop: Stop) -> int:
        places = (n for n, each in enumerate(self._story.stops) if _key(each) == _key(stop))
        return next(places, SUMMARY)

    def _open(self, place: int) -> None:
        self._transport.pause()
        if place == SUMMARY:
            table = self._story.table(len(self._story.moves))
            self._table.lay(table)
            self._arrive(table, self._write_summary, on_summary=True)
            return
        stop = self._story.stops[place]
        # Where only a peek could tell, or it was better to stop, there is no move to find.
        if self._finding and isinstance(stop, Miss) and stop.better_line:
            self._ask(stop)
        else:
            self._show(stop)

    def _step_to(self, count: int) -> None:
        self._finding = False
        if stop := self._story.marks.get(count):
            self._show(stop)
        else:
            self._table.lay(self._story.table(count))
            self._arrive(self._story.table(count), self._write_table)

    def _show(self, stop: Stop) -> None:
        table, line = self._better(stop)
        self._table.lay(table, line[0] if line else None, _lit(stop))
        self._arrive(table, partial(self._write_stop, stop), stop)

    def _better(self, stop: Stop) -> tuple[Table, tuple[Move, ...]]:
        if isinstance(stop, Loss):
            return self._story.table(stop.number - 1), stop.instead if stop.certain else ()
        return stop.table, stop.better_line

    def _ask(self, miss: Miss) -> None:
        self._table.lay(miss.table, lit=_played(miss), playable=True)
        self._arrive(miss.table, partial(self._write_question, miss), miss, miss.table)

    def _give_answer(self, miss: Miss) -> None:
        self._show(miss)
        self._lead()

    def _arrive(
        self,
        table: Table,
        write: Callable[[], None],
        stop: Stop | None = None,
        asked: Table | None = None,
        on_summary: bool = False,
    ) -> None:
        self._worker.cancel()
        self._write, self._stop, self._asked, self._on_summary = write, stop, asked, on_summary
        self._chart.point_to(table)
        for stepper in (self._chart, self._transport):  # Their keys are the table's meanwhile.
            stepper.setEnabled(asked is None)
        self._sidebar.say("")
        self.follow_story()
        self._sidebar.read_out()

    def _lead(self) -> None:
        """Puts the focus where the player will act next."""
        if self._table.trial.paused:
            self._sidebar.take_focus()
        else:
            self._table.keyboard.take_focus()

    # Finding the move

    def _judge(self, move: Move) -> None:
        if isinstance(miss := self._stop, Miss) and (table := self._asked):
            self._worker.run(partial(tried, table, move), partial(self._answer, miss, table))

    def _answer(self, miss: Miss, table: Table, work: Future[Judgement]) -> None:
        judged = work.result()
        move, after = judged.move, table.after(judged.move)
        if judged.is_costly:
            self._table.lay(after, lit=judged.why.cards if judged.why else ())
            self._arrive(miss.table, partial(self._write_wrong, miss, judged), miss, table)
        elif is_idle_draw(table.view, move):
            # It loses nothing and decides nothing: the answer is the card that is played next.
            self._asked = after
            self._table.lay(after, playable=True)
            ask = self.tr("That loses nothing. Which card would you play?")
            self._sidebar.say(joined(sentences.played(table.position, move), ask), spoken=ask)
        else:
            self._table.lay(after, lit=_lit(miss))
            self._arrive(miss.table, partial(self._write_right, miss, move), miss)
        self._lead()

    # Writing the page

    def _write_summary(self) -> None:
        offers: tuple[Offer | None, ...] = (None,)
        if self._story.misses:
            offers = (
                (self.tr("Show the moves", "The costly ones"), partial(self.start, False)),
                (self.tr("Find them first", "The better moves"), partial(self.start, True)),
            )
        self._sidebar.show_page(summary(self._story), *offers)

    def _write_table(self) -> None:
        offer = self._watching or (self.tr("Summary"), partial(self._open, SUMMARY))
        self._sidebar.show_page(pages.table(self._story, self._chart.value()), None, offer)

    def _write_stop(self, stop: Stop) -> None:
        page = (
            pages.losing_move(stop) if isinstance(stop, Loss) else pages.answer(self._story, stop)
        )
        self._sidebar.show_page(page, self._next, self._line(stop))

    def _write_question(self, miss: Miss) -> None:
        self._sidebar.show_page(pages.question(miss), None, self._show_me(miss))

    def _write_right(self, miss: Miss, move: Move) -> None:
        page = pages.right(self._story, miss, move)
        self._sidebar.show_page(page, self._next, self._line(miss))

    def _write_wrong(self, miss: Miss, judged: Judgement) -> None:
        again = self.tr("Try again"), self.try_again
        self._sidebar.show_page(pages.wrong(self._story, miss, judged), again, self._show_me(miss))

    @property
    def _next(self) -> Offer:
        last = self._place == len(self._story.stops) - 1
        text = self.tr("Summary") if last else self.tr("Next", "The next costly move")
        return text, partial(self.turn, 1)

    def _show_me(self, miss: Miss) -> Offer:
        return self.tr("Show me", "The better move"), partial(self._give_answer, miss)

    def _line(self, stop: Stop) -> Offer | None:
        table, line = self._better(stop)
        if not line or table.after(line[0]) == table:  # A draw of unseen cards shows nothing.
            return None
        play = partial(self._table.play_out, table, line, _lit(stop))
        return self.tr("Play it out", "Show the better moves on the table"), play


def _key(stop: Stop) -> object:
    return stop.number if isinstance(stop, Loss) else stop.key


def _played(stop: Stop) -> list[Card]:
    return [stop.move.card] if stop.move and stop.move.card else []


def _lit(stop: Stop) -> list[Card]:
    named = stop.why.cards if isinstance(stop, Miss) and stop.why else ()
    return [*dict.fromkeys((*_played(stop), *named))]
