"""A banner's buttons."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QAction, QMouseEvent, QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QPushButton, QWidget

from klondike_qt.ui.look import Look, paint_icon
from klondike_qt.ui.theme import Role, set_role, style_sheet

Choice = tuple[str, QAction]

HEIGHT, PADDING, SPACING = 2.7, 2.2, 0.55  # In ems.


class Button(QPushButton):
    def __init__(self, label: str, look: Look, bold: bool, parent: QWidget) -> None:
        super().__init__(label.replace("&", "&&"), parent, autoDefault=True)
        self._look, self._bold = look, bold
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def fit_within(self, room: int) -> None:
        """A long label in a narrow window gets smaller type."""
        sizes = (1.1, 1, 0.9, 0.8)
        spare = room - self._look.px(PADDING)
        fitting = (ems for ems in sizes if self._look.width(self.text(), ems, self._bold) <= spare)
        self.setFont(self._look.font(next(fitting, sizes[-1]), self._bold))

    def sizeHint(self) -> QSize:
        width = self.fontMetrics().horizontalAdvance(self.text()) + self._look.px(PADDING)
        return QSize(width, self._look.px(HEIGHT))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Nothing: the first click was for whatever lay here before this banner came up."""


class CloseButton(Button):
    def sizeHint(self) -> QSize:
        return QSize(self._look.px(2.4), self._look.px(2.4))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        side = self._look.px(1.2)
        corner = (self.width() - side) / 2
        with QPainter(self) as painter:
            paint_icon(painter, "close", corner, corner, side, self._look.colours.quiet)


class Choices(QWidget):
    closed = Signal()

    def __init__(
        self, parent: QWidget, choices: Sequence[Choice], closable: bool, urged: bool, look: Look
    ) -> None:
        super().__init__(parent)
        self._spacing, self.button_height = look.px(SPACING), look.px(HEIGHT)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        if choices or closable:
            self.setStyleSheet(style_sheet("banner", look.colours))
        self._choices: list[Button] = []
        for label, action in choices:
            gold = urged and not self._choices
            button = set_role(Button(label, look, gold, self), Role.PRIMARY if gold else None)
            button.setToolTip(action.toolTip())
            button.clicked.connect(action.trigger)
            self._choices.append(button)
        self.close_button = CloseButton("", look, False, self) if closable else None
        self.buttons = list(self._choices)
        if self.close_button:
            set_role(self.close_button, Role.FLAT).setAccessibleName(self.tr("Close"))
            self.close_button.clicked.connect(self.closed)
            self.buttons.append(self.close_button)

    def fit_within(self, room: int) -> None:
        for button in self._choices:
            button.fit_within(room)

    def width_within(self, room: int) -> int:
        return max(map(self._row_width, self._rows(room)))

    def in_rows(self, area: QRect) -> dict[QWidget, QRect]:
        """Places for the choices from the top of an area down, each row filling its width."""
        places: dict[QWidget, QRect] = {}
        for number, row in enumerate(self._rows(area.width())):
            x, y = area.x(), area.y() + number * (self.button_height + self._spacing)
            spare = (area.width() - self._row_width(row)) // len(row)
            for button in row:
                places[button] = QRect(x, y, button.sizeHint().width() + spare, self.button_height)
                x += places[button].width() + self._spacing
            places[row[-1]].setRight(area.right())
        return places

    def lie_at(self, rect: QRect) -> None:
        if self.buttons:
            self.setGeometry(rect)
            shown = (button.geometry() for button in self.buttons if not button.isHidden())
            self.setMask(sum(shown, QRegion()))
            self.raise_()
        self.setVisible(bool(self.buttons))

    def has_focus(self) -> bool:
        return any(button.hasFocus() for button in self.buttons)

    def _rows(self, room: int) -> list[list[Button]]:
        rows: list[list[Button]] = []
        for button in reversed(self._choices):  # So that the first is the one left a whole row.
            if rows and self._row_width([button, *rows[0]]) <= room:
                rows[0].insert(0, button)
            else:
                rows.insert(0, [button])
        return rows

    def _row_width(self, row: Sequence[Button]) -> int:
        return sum(button.sizeHint().width() + self._spacing for button in row) - self._spacing
