"""The words beside a review's table: the scorecard, the note on a move, and the key moments."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QHBoxLayout, QListWidget, QListWidgetItem, QVBoxLayout, QWidget

from klondike_qt.analysis.review import Review
from klondike_qt.ui.dialogs.parts.badges import badge_picture
from klondike_qt.ui.dialogs.parts.figures import Tile
from klondike_qt.ui.dialogs.parts.labels import Panel, line_label, text_label
from klondike_qt.ui.dialogs.parts.rows import Rows
from klondike_qt.ui.dialogs.parts.scroller import scroll_by_touch
from klondike_qt.ui.dialogs.review.moments import Moment, Remark, measure
from klondike_qt.ui.theme import Role
from klondike_qt.ui.wording import names

_MOST_REMARKS = 3  # On a fault, the losing move, and the card just turned.


class Scorecard(QWidget):
    def __init__(self, for_money: bool) -> None:
        super().__init__()
        self._for_money = for_money
        meanings = (
            (self.tr("Accuracy"), self.tr("How close your moves came to the best ones")),
            (self.tr("Mistakes"), self.tr("Mistakes and blunders together")),
            (self.tr("Luck"), self.tr("What the cards gave or took as they turned up")),
            (
                self.tr("Par", "As in golf: the moves in the solver’s win"),
                self.tr("The number of moves in the solver’s win"),
            ),
        )
        self._tiles = [Tile(name, Role.TITLE) for name, _ in meanings]
        for tile, (_, meaning) in zip(self._tiles, meanings, strict=True):
            tile.setToolTip(meaning)
            tile.show_value(None)
        self.setLayout(Rows(*self._tiles, spacing=6))

    @property
    def spoken(self) -> str:
        return ", ".join(tile.spoken for tile in self._tiles)

    def show_review(self, review: Review) -> None:
        accuracy, luck = review.accuracy, round(review.luck)
        size = names.money(abs(luck)) if self._for_money else names.number(abs(luck))
        values = (
            None if accuracy is None else names.percent(accuracy),
            names.number(sum(bool(judgement.fault) for judgement in review.judgements)),
            ("+" if luck > 0 else "−" if luck else "") + size,
        )
        for tile, value in zip(self._tiles[:-1], values, strict=True):
            tile.show_value(value)

    def show_par(self, par: int | None) -> None:
        self._tiles[-1].show_value(None if par is None else names.number(par))


class Note(Panel):
    """What there is to say about the table on show."""

    def __init__(self) -> None:
        super().__init__()
        self.column.setSpacing(self.fontMetrics().height())
        self._remarks = [_RemarkView() for _ in range(_MOST_REMARKS)]
        for view in self._remarks:
            self.column.addWidget(view)
        self.column.addStretch()

    def show_remarks(self, remarks: Sequence[Remark]) -> None:
        for view, remark in zip(self._remarks, remarks, strict=False):
            view.show_remark(remark)
        for place, view in enumerate(self._remarks):
            view.setVisible(place < len(remarks))


class _RemarkView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._badge, self._title = line_label(), text_label(bold=True)
        self._figures, self._measure = line_label("", Role.TITLE), text_label("", Role.QUIET)
        self._text, self._better = text_label(), text_label("", Role.GOOD)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(self.fontMetrics().height() // 4)
        for first, second in ((self._badge, self._title), (self._figures, self._measure)):
            row = QHBoxLayout()
            row.setSpacing(8)
            row.addWidget(first)
            row.addWidget(second, 1)
            column.addLayout(row)
        column.addWidget(self._text)
        column.addWidget(self._better)

    def show_remark(self, remark: Remark) -> None:
        self._badge.setVisible(remark.badge is not None)
        if remark.badge:
            side = round(1.4 * self.fontMetrics().height())
            self._badge.setPixmap(badge_picture(remark.badge, side, self))
        self._figures.setAccessibleName(remark.spoken_figures)
        for label, text in (
            (self._title, remark.title),
            (self._figures, remark.figures),
            (self._measure, remark.figures and measure(remark.prospects[0].money is not None)),
            (self._text, remark.text),
            (self._better, remark.better),
        ):
            label.setText(text)
            label.setVisible(bool(text))


class MomentList(QListWidget):
    chosen = Signal(int)  # The number of moves made on that moment's table.

    def __init__(self) -> None:
        super().__init__()
        self._moments: list[Moment] = []
        self.setAccessibleName(self.tr("Key moments"))
        self.setIconSize(QSize(1, 1) * round(1.2 * self.fontMetrics().height()))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.itemSelectionChanged.connect(self._tell)
        scroll_by_touch(self)

    def sizeHint(self) -> QSize:
        return QSize(10, 6) * self.fontMetrics().height()

    def show_moments(self, moments: list[Moment]) -> None:
        if moments == self._moments:
            return
        self._moments = moments
        with QSignalBlocker(self):
            self.clear()
            for moment in moments:
                picture = badge_picture(moment.badge, self.iconSize().width(), self)
                icon = QIcon(picture)
                icon.addPixmap(picture, QIcon.Mode.Selected)  # Or Qt would tint it.
                self.addItem(QListWidgetItem(icon, moment.title))

    def follow(self, count: int) -> None:
        rows = [row for row, moment in enumerate(self._moments) if moment.shown_at == count]
        with QSignalBlocker(self):
            if rows:
                self.setCurrentRow(self.currentRow() if self.currentRow() in rows else rows[-1])
            else:
                self.clearSelection()

    def _tell(self) -> None:
        if self.selectedItems():
            self.chosen.emit(self._moments[self.currentRow()].shown_at)
