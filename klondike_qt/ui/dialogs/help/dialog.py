"""The offline help: a list of topics, and the chosen page."""

import re

from PySide6.QtWidgets import QComboBox, QHBoxLayout, QListWidget, QWidget

from klondike_qt.ui.dialogs.help.reader import Reader, read_page
from klondike_qt.ui.dialogs.parts.frame import Dialog

PAGES = ("rules", "games", "controls", "coach", "review", "train", "deals", "score", "glossary")


class HelpDialog(Dialog):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent, 58, 44)
        self.setWindowTitle(self.tr("How to play"))
        self._pages = [read_page(name) for name in PAGES]
        self._titles = [re.findall("<h1>(.*?)</h1>", page)[0] for page in self._pages]
        # A wide window lists the topics at the side. A narrow one folds them into the footer.
        self._list, self.topics, self.reader = QListWidget(), QComboBox(), Reader()
        self._list.ensurePolished()  # Or its rows are measured without their padding.
        self._list.addItems(self._titles)
        self._list.setFixedWidth(
            max(map(self.fontMetrics().horizontalAdvance, self._titles)) + self.lines(3)
        )
        self.topics.addItems(self._titles)
        for chooser in (self._list, self.topics):
            chooser.setAccessibleName(self.tr("Topics"))
        row = QHBoxLayout()
        row.addWidget(self._list)
        row.addWidget(self.reader, 1)
        self.body.addLayout(row)
        self.footer.addWidget(self.topics)
        self.add_close_button()

        self._list.currentRowChanged.connect(self.topics.setCurrentIndex)
        self.topics.currentIndexChanged.connect(self._turn_to)
        self.reader.followed.connect(self._follow)
        self._turn_to(0)
        self.reader.setFocus()

    def reflow(self) -> None:
        wide = self.width() >= self.lines(42) and self.height() >= self.lines(20)
        self._list.setVisible(wide)
        self.topics.setVisible(not wide)

    def _turn_to(self, number: int) -> None:
        self._list.setCurrentRow(number)
        self.reader.setAccessibleName(self._titles[number])
        self.reader.show_page(self._pages[number])

    def _follow(self, link: str) -> None:
        name = link.removesuffix(".html")
        if name in PAGES:
            self.topics.setCurrentIndex(PAGES.index(name))
