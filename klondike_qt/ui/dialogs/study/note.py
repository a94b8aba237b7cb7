"""The card of words beside the table."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFontInfo, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QGridLayout, QHBoxLayout, QLabel, QWidget

from klondike_qt.ui.announce import keep_out_of_greeting
from klondike_qt.ui.dialogs.parts.badges import badge_picture
from klondike_qt.ui.dialogs.parts.buttons import push_button
from klondike_qt.ui.dialogs.parts.figures import show_figure
from klondike_qt.ui.dialogs.parts.frame import holding
from klondike_qt.ui.dialogs.parts.labels import Panel, line_label, text_label
from klondike_qt.ui.dialogs.study.page import Line, Page
from klondike_qt.ui.theme import Role, colours, set_role


class Note(Panel):
    followed = Signal()  # The line that leads on.

    def __init__(self) -> None:
        super().__init__()
        self.page = Page("")
        self._badge, self._title = line_label(), text_label("", Role.TITLE)
        self._lines: list[QWidget] = []
        self._line_height = self.fontMetrics().height()
        self._type = 0.0, False
        top = QHBoxLayout()
        top.addWidget(self._badge)
        top.addWidget(self._title, 1)
        self.column.addLayout(top)
        self.column.addStretch()

    def set_type(self, zoom: float, tight: bool) -> None:
        """By a style sheet, since the program's own fixes the size of each heading."""
        if (zoom, tight) == self._type:
            return
        self._type = zoom, tight
        points = zoom * QFontInfo(QApplication.font()).pointSizeF()
        title, heading = (1.2, 1) if tight else (1.4, 1.05)
        self.setStyleSheet(
            f"QLabel, QPushButton {{ font-size: {points:.1f}pt }}"
            f'QLabel[role="{Role.TITLE}"] {{ font-size: {title * points:.1f}pt }}'
            f'QLabel[role="{Role.HEADING}"] {{ font-size: {heading * points:.1f}pt }}'
        )
        self.column.setContentsMargins(*map(self._room, (0.9, 0.7, 0.9, 0.8)))
        self.column.setSpacing(self._room(0.45))
        self._write()

    def show_page(self, page: Page) -> None:
        if page != self.page:
            self.page = page
            self._write()

    def figures_aloud(self) -> list[str]:
        return str(self.page).splitlines()

    def _room(self, lines: float) -> int:
        zoom, tight = self._type
        return round(lines * self._line_height * (0.6 if tight else zoom))

    def _write(self) -> None:
        page = self.page
        self._title.setText(page.title)
        self._badge.setVisible(page.badge is not None)
        if page.badge:
            side = round(1.3 * self._line_height * max(self._type[0], 1))
            self._badge.setPixmap(badge_picture(page.badge, side, self))
        for old in self._lines:
            old.hide()
            old.deleteLater()
        self._lines = [self._shown(line) for line in page.lines if line.text]
        for widget in self._lines:
            self.column.insertWidget(self.column.count() - 1, widget)
            widget.show()
        for label in self.findChildren(QLabel):  # The page is announced.
            keep_out_of_greeting(label)

    def _shown(self, line: Line) -> QWidget:
        if line.leads_on:
            row = QHBoxLayout()
            row.addWidget(button := set_role(push_button(line.text), Role.LINK))
            row.addStretch()
            button.clicked.connect(self.followed)
            return holding(row)
        label = text_label(line.text, line.role)
        if line.role is Role.HEADING:
            label.setContentsMargins(0, self._room(0.6), 0, 0)
        if not line.figure:
            return label
        grid, figure = QGridLayout(), line_label("", line.role, bold=True)
        show_figure(figure, line.text, line.figure)
        grid.setVerticalSpacing(self._room(0.2))
        grid.setColumnStretch(0, 1)
        grid.addWidget(label, 0, 0)
        grid.addWidget(figure, 0, 1, Qt.AlignmentFlag.AlignBottom)
        if line.bar is not None:
            grid.addWidget(_Bar(line.bar, line.role, self._room(0.35)), 1, 0, 1, 2)
        return holding(grid)


class _Bar(QWidget):
    def __init__(self, length: float, role: Role | None, height: int) -> None:
        super().__init__()
        self._length, self._role = length, role
        self.setFixedHeight(height)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, radius = colours(), self.height() / 2
        inks: dict[Role | None, str] = {Role.GOOD: theme.good, Role.BAD: theme.bad}
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for ink, length in ((theme.line, 1), (inks.get(self._role, theme.quiet), self._length)):
                painter.setBrush(QColor(ink))
                box = QRectF(0, 0, length * self.width(), self.height())
                painter.drawRoundedRect(box, radius, radius)
