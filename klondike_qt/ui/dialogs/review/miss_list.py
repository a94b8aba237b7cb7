"""The list of a round's costly moves, with the summary at its head."""

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from klondike_qt.ui.art.icons import icon
from klondike_qt.ui.dialogs.parts.badges import badge_picture
from klondike_qt.ui.dialogs.parts.scroller import scroll_by_touch
from klondike_qt.ui.dialogs.review import pages
from klondike_qt.ui.dialogs.review.misses import Miss

MOST_ON_SHOW = 4.5  # Half a line shows that there are more.


class MissList(QListWidget):
    chosen = Signal(int)  # A place among the misses, or -1 for the summary.

    def __init__(self) -> None:
        super().__init__()
        self._misses: list[Miss] = []
        self.setAccessibleName(self.tr("Costly moves"))
        self.setIconSize(QSize(1, 1) * round(1.2 * self.fontMetrics().height()))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.itemSelectionChanged.connect(self._tell)
        scroll_by_touch(self)
        self.hide()

    def show_misses(self, misses: list[Miss]) -> None:
        if misses == self._misses:
            return
        self._misses = misses
        with QSignalBlocker(self):
            self.clear()
            self.addItem(QListWidgetItem(icon("review"), self.tr("Summary")))
            for miss in misses:
                picture = badge_picture(pages.badge(miss), self.iconSize().width(), self)
                badge = QIcon(picture)
                badge.addPixmap(picture, QIcon.Mode.Selected)  # Or Qt would tint it.
                self.addItem(QListWidgetItem(badge, pages.listed(miss)))
        self.setVisible(bool(misses))
        self.fit()

    def fit(self) -> None:
        rows = min(self.count(), MOST_ON_SHOW) * max(self.sizeHintForRow(0), 0)
        self.setFixedHeight(round(rows) + 2 * self.frameWidth())

    def follow(self, place: int | None) -> None:
        with QSignalBlocker(self):
            self.clearSelection()
            if place is not None:
                self.setCurrentRow(place + 1)

    def _tell(self) -> None:
        if self.selectedItems():
            self.chosen.emit(self.currentRow() - 1)
