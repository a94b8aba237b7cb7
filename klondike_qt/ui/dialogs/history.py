"""The table of ended rounds, read from the store a page at a time."""

from PySide6.QtCore import (
    QAbstractTableModel,
    QDateTime,
    QLocale,
    QModelIndex,
    QPersistentModelIndex,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from klondike_qt.engine.rules import Rules
from klondike_qt.game.results import Result
from klondike_qt.game.rounds import Mark, Outcome
from klondike_qt.game.saved import Store
from klondike_qt.ui.dialogs.tints import TintedRows
from klondike_qt.ui.wording import names

Index = QModelIndex | QPersistentModelIndex
_PAGE, _PAGES_KEPT = 100, 8
_ROOT = QModelIndex()
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_CENTRE = Qt.AlignmentFlag.AlignCenter


def short_date(unix_time: int) -> str:
    day = QDateTime.fromSecsSinceEpoch(unix_time).date()
    return QLocale().toString(day, QLocale.FormatType.ShortFormat)


class HistoryModel(QAbstractTableModel):
    """Six columns, then the same facts in three columns of two lines, for a narrow window."""

    WIDE, NARROW = range(6), range(6, 9)
    _ALIGNMENTS = (_LEFT, _LEFT, _LEFT, _RIGHT, _RIGHT, _CENTRE, _LEFT, _LEFT, _RIGHT)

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

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self._count

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._ALIGNMENTS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        if orientation is not Qt.Orientation.Horizontal:
            return None
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return self._ALIGNMENTS[section]
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        deal, result, moves = self.tr("Deal"), self.tr("Result"), self.tr("Moves")
        wide = self.tr("Date"), deal, result, moves, self.tr("Time"), self.tr("Assisted")
        return (*wide, deal, result, moves)[section]

    def data(self, index: Index, role: int = 0) -> object:
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return self._ALIGNMENTS[index.column()]
        spoken = role == Qt.ItemDataRole.AccessibleTextRole
        if not (spoken or role == Qt.ItemDataRole.DisplayRole):
            return None
        result = self.result(index.row())
        if result is None:
            return None
        cells = self._cells(result)
        # Up and Down move along the first column, so there a screen reader hears the whole row.
        if spoken and index.column() in (self.WIDE[0], self.NARROW[0]):
            facts = ", ".join(cells[column] for column in self.NARROW).replace("\n", ", ")
            return self.tr("Deal {0}").format(facts)
        return cells[index.column()]

    def _cells(self, result: Result) -> tuple[str, ...]:
        ended = QDateTime.fromSecsSinceEpoch(result.ended_at)
        time = names.duration(result.ending.seconds)
        outcome = {
            Outcome.WON: self.tr("Won"),
            Outcome.LOST: self.tr("Lost"),
            Outcome.ABANDONED: self.tr("Abandoned"),
        }[result.ending.outcome]
        return (
            QLocale().toString(ended, QLocale.FormatType.ShortFormat),
            str(result.start.deal),
            outcome,
            str(result.ending.moves),
            time,
            self.tr("Yes") if result.ending.mark is Mark.ASSISTED else "",
            f"{result.start.deal}\n{short_date(result.ended_at)}",
            outcome + "\n" + self.tr("assisted")
            if result.ending.mark is Mark.ASSISTED
            else outcome,
            names.move_count(result.ending.moves) + "\n" + time,
        )


class HistoryTable(QTableView):
    opened = Signal()  # Not `activated`, which a single click sends on some desktops.

    def __init__(self, store: Store) -> None:
        super().__init__()
        self.rounds = HistoryModel(store, self)
        self.setModel(self.rounds)
        self.setItemDelegate(TintedRows(self))
        self.doubleClicked.connect(self.opened)
        self.setAccessibleName(self.tr("History of rounds"))
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        self.setAlternatingRowColors(True)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header = self.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Fixed)
        header.setHighlightSections(False)
        header.setSectionsClickable(False)

    @property
    def chosen(self) -> Result | None:
        return self.rounds.result(self.currentIndex().row())

    def set_narrow(self, narrow: bool) -> None:
        columns, metrics = self.rounds.NARROW if narrow else self.rounds.WIDE, self.fontMetrics()
        for column in range(self.rounds.columnCount()):
            self.setColumnHidden(column, column not in columns)
        self.verticalHeader().setDefaultSectionSize(round(metrics.height() * (1.8 + narrow)))
        widest = QDateTime(2028, 12, 28, 22, 48, 0)
        date = QLocale().toString(widest, QLocale.FormatType.ShortFormat)
        self.setColumnWidth(0, metrics.horizontalAdvance(date) + metrics.height())
        if self.currentIndex().isValid() and self.currentIndex().column() not in columns:
            self.selectRow(self.currentIndex().row())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # In a table, Home and End would only go along the row.
        if event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self.selectRow(0 if event.key() == Qt.Key.Key_Home else self.rounds.rowCount() - 1)
            self.scrollTo(self.currentIndex())
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.opened.emit()
        else:
            super().keyPressEvent(event)

    def keyboardSearch(self, search: str) -> None:
        """Off: a search with no match would read every round from the store."""
