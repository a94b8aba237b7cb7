"""The attempts of the round that is chosen in History, if it had more than one."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget

from klondike_qt.engine import Link
from klondike_qt.game.entries import Outcome, moves_of
from klondike_qt.game.results import Result
from klondike_qt.game.saved import Store
from klondike_qt.ui.dialogs.parts.scroller import scroll_by_touch
from klondike_qt.ui.wording import names

MOST_ON_SHOW = 3.5  # Half a line shows that there are more.


class Attempts(QListWidget):
    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self._links: list[Link] = []
        self.setAccessibleName(self.tr("Attempts"))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        scroll_by_touch(self)

    @property
    def earlier(self) -> tuple[int, Link] | None:
        """The chosen attempt and its place, unless it is the last, which is the result's own."""
        row = self.currentRow()
        return (row, self._links[row]) if row < self.count() - 1 else None

    def show_round(self, result: Result | None) -> None:
        round_ = self._store.read_round(result.round_id) if result and result.attempts > 1 else None
        attempts = round_.record.all_attempts() if round_ else []
        self.clear()
        self.setVisible(bool(attempts))
        if not (result and attempts):
            return
        # One that was undone to the deal is shown as far as it had gone.
        lines = [attempt.moves or moves_of(attempt.steps) for attempt in attempts]
        self._links = [result.start._replace(moves=line) for line in lines]
        figures = [(len(line), int(a.seconds)) for line, a in zip(lines, attempts, strict=True)]
        figures[-1] = result.ending.moves, result.ending.seconds
        text = self.tr("Attempt {number}: {moves} in {time}")
        for number, (moves, seconds) in enumerate(figures, 1):
            count, time = names.move_count(moves), names.duration(seconds)
            self.addItem(text.format(number=number, moves=count, time=time))
        won = result.ending.outcome is Outcome.WON
        self.setCurrentRow(len(figures) - 1 if won else figures.index(max(figures)))
        lines_high = min(len(figures), MOST_ON_SHOW) * self.sizeHintForRow(0)
        self.setFixedHeight(round(lines_high) + 2 * self.frameWidth())
