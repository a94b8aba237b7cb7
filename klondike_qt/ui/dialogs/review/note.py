"""The card of words beside a review's table."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QWidget

from klondike_qt.ui.dialogs.parts.badges import badge_picture
from klondike_qt.ui.dialogs.parts.figures import show_figure
from klondike_qt.ui.dialogs.parts.frame import holding
from klondike_qt.ui.dialogs.parts.labels import Panel, line_label, text_label
from klondike_qt.ui.dialogs.review.pages import Line, Page
from klondike_qt.ui.theme import Role


class Note(Panel):
    def __init__(self) -> None:
        super().__init__()
        self.page = Page("")
        self._badge, self._title = line_label(), text_label("", Role.TITLE)
        self._lines: list[QWidget] = []
        top = QHBoxLayout()
        top.addWidget(self._badge)
        top.addWidget(self._title, 1)
        self.column.addLayout(top)
        self.column.addStretch()

    def show_page(self, page: Page) -> None:
        if page == self.page:
            return
        self.page = page
        self._title.setText(page.title)
        self._badge.setVisible(page.badge is not None)
        if page.badge:
            side = round(1.4 * self.fontMetrics().height())
            self._badge.setPixmap(badge_picture(page.badge, side, self))
        for old in self._lines:
            old.hide()
            old.deleteLater()
        self._lines = [self._shown(line) for line in page.lines if line.text]
        for widget in self._lines:
            self.column.insertWidget(self.column.count() - 1, widget)
            widget.show()

    def _shown(self, line: Line) -> QWidget:
        label = text_label(line.text, line.role)
        if line.role is Role.HEADING:
            label.setContentsMargins(0, self.fontMetrics().height() // 3, 0, 0)
        if not line.figure:
            return label
        row, figure = QHBoxLayout(), line_label("", line.role, bold=True)
        show_figure(figure, line.text, line.figure)
        row.addWidget(label, 1)
        row.addWidget(figure, 0, Qt.AlignmentFlag.AlignTop)
        return holding(row)
