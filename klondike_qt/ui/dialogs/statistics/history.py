"""The list of ended rounds, read from the store a page at a time."""

from PySide6.QtCore import QAbstractListModel, QModelIndex, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from klondike_qt.engine.rules import Rules
from klondike_qt.game.results import Result
from klondike_qt.game.saved import Store
from klondike_qt.ui.dialogs.parts.scroller import scroll_by_touch
from klondike_qt.ui.dialogs.statistics.history_entry import Entry, EntryPainter, Index

_PAGE, _PAGES_KEPT = 100, 8
_ROOT = QModelIndex()


class HistoryModel(QAbstractListModel):
    def __init__(self, store: Store, parent: QTableView) -> None:
        super().__init__(parent)
        self._store, self._rules, self._count = store, Rules.CLASSIC_1, 0
        self._pages: dict[int, list[Result]] = {}

    def load(self, rules: Rules, count: int) -> None:
        self.beginResetModel()
        self._rules, self._count, self._pages = rules, count, {}
        self.endResetModel()

    def result(self, row: int) -> Result | None:
        if not 0 <= row < self._count:
            return None
        number, place = divmod(row, _PAGE)
        if number not in self._pages:
            if len(self._pages) == _PAGES_KEPT:
                del self._pages[next(iter(self._pages))]
            self._pages[number] = self._store.history(self._rules, number * _PAGE, _PAGE)
        page = self._pages[number]
        return page[place] if place < len(page) else None  # The file may have gone out of reach.

    def entry(self, row: int) -> Entry | None:
        result = self.result(row)
        return result and Entry.of(result)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self._count

    def data(self, index: Index, role: int = 0) -> str | None:
        entry = role == Qt.ItemDataRole.AccessibleTextRole and self.entry(index.row())
        return entry.spoken() if entry else None


class History(QTableView):
    """A table of one column, since a QListView visits every row to lay itself out."""

    opened = Signal()  # Not `activated`, which a single click sends on some desktops.

    def __init__(self, store: Store) -> None:
        super().__init__()
        self.rounds = HistoryModel(store, self)
        self.setModel(self.rounds)
        self._painter = EntryPainter(self.rounds.entry, self)
        self.setItemDelegate(self._painter)
        self.doubleClicked.connect(self.opened)
        self.setAccessibleName(self.tr("History of rounds"))
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.horizontalHeader().hide()
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        scroll_by_touch(self)

    @property
    def chosen(self) -> Result | None:
        return self.rounds.result(self.currentIndex().row())

    def choose(self, row: int) -> None:
        self.setCurrentIndex(self.rounds.index(row))

    def set_narrow(self, narrow: bool) -> None:
        self._painter.narrow = narrow
        self.verticalHeader().setDefaultSectionSize(self._painter.height(self.fontMetrics()))
        self.verticalScrollBar().setSingleStep(self.fontMetrics().height() * 2)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # In a table, Home and End would only go along the row.
        if event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self.choose(0 if event.key() == Qt.Key.Key_Home else self.rounds.rowCount() - 1)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.opened.emit()
        else:
            super().keyPressEvent(event)

    def keyboardSearch(self, search: str) -> None:
        """Off: a search with no match would visit every round."""
