"""Figures with their names: large on a tile, or in a list."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from klondike_qt.ui.dialogs.parts.labels import Panel, line_label, text_label
from klondike_qt.ui.theme import Role
from klondike_qt.ui.wording import translate


class Tile(Panel):
    def __init__(self, name: str = "") -> None:
        self._value, self._name = line_label("", Role.FIGURE), line_label(name, Role.QUIET)
        super().__init__("", self._value, self._name)
        margin = self.fontMetrics().height() // 2
        self.column.setContentsMargins(margin, margin, margin, margin)
        self.column.setSpacing(0)
        for label in (self._value, self._name):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)

    def show_value(self, value: str | None, name: str = "") -> None:
        self._name.setText(name or self._name.text())
        show_figure(self._value, self._name.text(), value)


class FigureList(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._rows: list[tuple[QLabel, QLabel]] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setVerticalSpacing(self.fontMetrics().height() // 3)
        self._grid.setColumnStretch(0, 1)

    def show_values(self, values: Mapping[str, str | None]) -> None:
        """By name. There are as many each time."""
        for row in range(len(self._rows), len(values)):
            self._rows.append((text_label("", Role.QUIET), line_label(bold=True)))
            self._grid.addWidget(self._rows[row][0], row, 0)
            self._grid.addWidget(self._rows[row][1], row, 1, Qt.AlignmentFlag.AlignRight)
        for (title, figure), (name, value) in zip(self._rows, values.items(), strict=True):
            title.setText(name)
            show_figure(figure, name, value)


def show_figure(figure: QLabel, name: str, value: str | None) -> None:
    figure.setText(value or "–")
    figure.setAccessibleName(named(name, value or translate("figures", "none")))


def named(name: str, value: str) -> str:
    return translate("figures", "{name}: {value}").format(name=name, value=value)
