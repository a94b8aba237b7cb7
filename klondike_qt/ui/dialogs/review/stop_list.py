"""The list of a round's costly moves, with the summary at its head."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from klondike_qt.analysis.losses import Loss
from klondike_qt.ui.art.icons import icon
from klondike_qt.ui.dialogs.parts.badges import badge_picture
from klondike_qt.ui.dialogs.parts.scroller import scroll_by_touch
from klondike_qt.ui.dialogs.review import pages
from klondike_qt.ui.dialogs.review.story import Stop
from klondike_qt.ui.theme import colours
from klondike_qt.ui.wording import dotted, names
from klondike_qt.ui.wording.judgements import amount

_COST, _SPOKEN = Qt.ItemDataRole.UserRole, Qt.ItemDataRole.AccessibleTextRole
_Index = QModelIndex | QPersistentModelIndex


class StopList(QListWidget):
    chosen = Signal(int)  # A place among the stops, or -1 for the summary.

    def __init__(self) -> None:
        super().__init__()
        self._stops: list[Stop] = []
        self._room: int | None = None
        self._with_habits = True
        self.setAccessibleName(self.tr("Costly moves"))
        self.setItemDelegate(_WithCost(self))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.itemSelectionChanged.connect(self._tell)
        scroll_by_touch(self)
        self.hide()

    def show_stops(self, stops: list[Stop], with_habits: bool) -> None:
        if (stops, with_habits) != (self._stops, self._with_habits):
            self._stops, self._with_habits = stops, with_habits
            self._fill()

    def fit(self, room: int | None) -> None:
        """To its rows, but no taller than `room`, if that is given."""
        self._room = room
        self._fill()

    def follow(self, place: int | None) -> None:
        with QSignalBlocker(self):
            self.clearSelection()
            if place is not None:
                self.setCurrentRow(place + 1)

    def _fill(self) -> None:
        place = self.currentRow() - 1 if self.selectedItems() else None
        self.setIconSize(QSize(1, 1) * round(1.2 * self.fontMetrics().height()))
        with QSignalBlocker(self):
            self.clear()
            chart = icon("review").pixmap(self.iconSize(), self.devicePixelRatioF())
            self.addItem(QListWidgetItem(_untinted(chart), self.tr("Summary")))
            for stop in self._stops:
                self.addItem(self._item(stop))
        self.follow(place)
        self.setVisible(bool(self._stops))
        row, rows = self.sizeHintForRow(0), float(self.count())
        if self._room and rows * row > self._room:
            rows = max(self._room // row, 3) - 0.5  # Half a row shows that there are more.
        self.setFixedHeight(round(rows * row) + 2 * self.frameWidth())

    def _item(self, stop: Stop) -> QListWidgetItem:
        badge = badge_picture(pages.badge(stop), self.iconSize().width(), self)
        item = QListWidgetItem(_untinted(badge), pages.title(stop))
        if isinstance(stop, Loss):
            return item
        name = self.tr("Move {number}").format(number=stop.number) if stop.move else self.tr("End")
        habit = pages.habit(stop) if self._with_habits else ""
        facts, for_money = (*pages.where(stop), habit), stop.best.money is not None
        cost = round(stop.best.value) - round(stop.chosen.value)  # As its page shows them.
        said = self.tr("It cost {amount}.").format(amount=amount(cost, for_money))
        item.setData(_SPOKEN, ". ".join(filter(None, (item.text(), *facts, said))))
        item.setToolTip(item.data(_SPOKEN))
        item.setText(dotted(name if habit else item.text(), *facts))
        item.setData(_COST, names.money(-cost) if for_money else f"−{cost}")
        return item

    def _tell(self) -> None:
        if self.selectedItems():
            self.chosen.emit(self.currentRow() - 1)


class _WithCost(QStyledItemDelegate):
    """The cost stands at a row's end, and the words give way to it."""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        super().paint(painter, option, index)
        painter.save()
        painter.setFont(option.font)
        painter.setPen(colours().text)
        box = option.rect.adjusted(0, 0, -option.fontMetrics.height() // 2, 0)
        align = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        painter.drawText(box, align, index.data(_COST) or "")
        painter.restore()

    def initStyleOption(self, option: QStyleOptionViewItem, index: _Index) -> None:
        super().initStyleOption(option, index)
        if cost := index.data(_COST):
            metrics = option.fontMetrics
            room = option.rect.width() - metrics.horizontalAdvance(cost) - 3.3 * metrics.height()
            option.text = metrics.elidedText(option.text, Qt.TextElideMode.ElideRight, round(room))


def _untinted(picture: QPixmap) -> QIcon:
    plain = QIcon(picture)
    plain.addPixmap(picture, QIcon.Mode.Selected)
    return plain
