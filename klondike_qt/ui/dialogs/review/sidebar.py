"""A review's notes, with its progress and its list of costly moves."""

from PySide6.QtWidgets import QProgressBar

from klondike_qt.ui.dialogs.parts.labels import text_label
from klondike_qt.ui.dialogs.review.stop_list import StopList
from klondike_qt.ui.dialogs.study.notes import Notes
from klondike_qt.ui.theme import Role
from klondike_qt.ui.wording import translate


class Sidebar(Notes):
    def __init__(self, moves: int) -> None:
        super().__init__(translate("Sidebar", "Notes on the round"))
        self.stops, self._price = StopList(), text_label("", Role.QUIET)
        self.progress = QProgressBar(maximum=moves + 1)  # The solver has the last word.
        self.progress.setAccessibleName(self.tr("Judging the moves"))
        self.progress.setFormat(self.tr("Judging the moves…"))
        self._column.insertWidget(self._column.count() - 1, self.progress)
        self._column.addWidget(self._price)
        self._column.addWidget(self.stops)
        for widget in (self._price, self.progress):
            widget.hide()

    def fit(self, zoom: float, roomy: bool) -> None:
        """With no room of its own, the list scrolls with the words."""
        super().fit(zoom, roomy)
        home = self._column if roomy else self._words
        if home.indexOf(self.stops) < 0:
            home.addWidget(self.stops)
            self.setTabOrder(self._buttons[-1], self.stops)
        self.stops.setFont(self.font())
        self.stops.fit(round(0.3 * self.window().height()) if roomy else None)

    def show_price(self, text: str) -> None:
        """Of the second button. It stands below it, whatever the page."""
        self._price.setText(text)
        self._price.setVisible(bool(text))
        self._buttons[1].setAccessibleDescription(text)
