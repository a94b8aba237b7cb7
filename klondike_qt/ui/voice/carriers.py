"""Lends the news a widget's name or description, or a row's, and gives it back."""

from PySide6.QtCore import QItemSelectionModel, QModelIndex, QObject, Qt
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QWidget

from klondike_qt.ui.wording import joined

_DESCRIPTION = Qt.ItemDataRole.AccessibleDescriptionRole


class _Lent:
    """A widget's name or description, and what it is to go back to."""

    def __init__(self, widget: QWidget, key: str) -> None:
        self._widget, self._key = widget, key
        self.own = self._written = widget.property(key)

    def write(self, text: str) -> None:
        self._notice_owner()
        self._written = _changed(text, self._written)
        self._set(self._written)

    def give_back(self) -> None:
        self._notice_owner()
        self._set(self.own)

    def _set(self, text: str) -> None:
        if text != self._widget.property(self._key):  # Some releases of Qt tell of any setting.
            self._widget.setProperty(self._key, text)

    def _notice_owner(self) -> None:
        if (now := self._widget.property(self._key)) != self._written:
            self.own = self._written = now


class Carrier:
    def __init__(self, widget: QWidget) -> None:
        self.widget, self.after_news = widget, ""
        self.name = _Lent(widget, "accessibleName")
        self.description = _Lent(widget, "accessibleDescription")

    def lead_with(self, news: str) -> None:
        self.description.write("")  # Or old news would follow.
        self.name.write(joined(news, self.after_news or self.name.own or _label(self.widget)))


class _RowWiper(QObject):
    def __init__(self, rows: QItemSelectionModel) -> None:
        super().__init__(rows)
        self._model = rows.model()
        rows.currentChanged.connect(self._wipe)

    def _wipe(self, _row: QModelIndex, left: QModelIndex) -> None:
        self._model.setData(left, "", _DESCRIPTION)


def describe_row(view: QAbstractItemView, news: str) -> None:
    """In a list, Orca 43 attends only to the current row. That has the news until it is left."""
    row, rows = view.currentIndex(), view.selectionModel()
    view.model().setData(row, _changed(news, row.data(_DESCRIPTION)), _DESCRIPTION)
    if not rows.findChild(_RowWiper):
        _RowWiper(rows)


def _changed(text: str, old: str | None) -> str:
    """The same words twice running would be no change, and so not said."""
    return f"{text} " if text and text == old else text


def _label(widget: QWidget) -> str:
    """What a button with no name of its own is called."""
    return widget.text().replace("&", "") if isinstance(widget, QAbstractButton) else ""
