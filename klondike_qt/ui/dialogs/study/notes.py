"""The words and buttons beside the table, or under it in a narrow window."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QApplication, QSizePolicy, QVBoxLayout, QWidget

from klondike_qt.ui.announce import announce, describe, rename
from klondike_qt.ui.dialogs.parts.buttons import push_button
from klondike_qt.ui.dialogs.parts.labels import scaled, text_label
from klondike_qt.ui.dialogs.parts.rows import Rows
from klondike_qt.ui.dialogs.parts.scroller import Scroller
from klondike_qt.ui.dialogs.study.note import Note
from klondike_qt.ui.dialogs.study.page import Page
from klondike_qt.ui.theme import Role, set_role

Offer = tuple[str, Callable[[], None]]


class Notes(QWidget):
    """A page of words, with at most two buttons, which stay in sight while the words scroll."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.note, self._news = Note(), text_label(bold=True)
        self._buttons = set_role(push_button(""), Role.PRIMARY), push_button("")
        self._offers: tuple[Offer | None, ...] = (None, None)
        for place, button in enumerate(self._buttons):
            button.clicked.connect(partial(self.take_offer, place))
        self._words = QVBoxLayout()
        self._words.addWidget(self.note, 1)
        self._scroller = Scroller(self._words, name)
        self._scroller.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(6)
        self._column.addWidget(self._scroller, 1)
        self._column.addWidget(self._news)
        self._column.addLayout(Rows(*self._buttons, spacing=6))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._news.hide()

    def hasHeightForWidth(self) -> bool:
        return False  # Or the table would be laid out anew whenever the words changed.

    def fit(self, zoom: float, roomy: bool) -> None:
        self.setFont(scaled(QApplication.font(), zoom))
        self.note.set_type(zoom, tight=not roomy)

    def show_page(self, page: Page, main: Offer | None, other: Offer | None = None) -> None:
        if page.title != self.note.page.title:
            self._scroller.verticalScrollBar().setValue(0)
        self.note.show_page(page)
        describe(self._scroller, str(page))
        self._offers = main, other
        for button, offer in zip(self._buttons, self._offers, strict=True):
            if offer:
                rename(button, offer[0].replace("&", ""))
                button.setText(offer[0])
            button.setVisible(offer is not None)

    def scroll_to_end(self) -> None:
        bar = self._scroller.verticalScrollBar()
        bar.setValue(bar.maximum())

    def read_out(self) -> None:
        announce(self, str(self.note.page))

    def say(self, text: str, spoken: str = "") -> None:
        """It stays until something else is said, or nothing."""
        self._news.setText(text)
        self._news.setVisible(bool(text))
        announce(self, spoken or text)

    def take_focus(self) -> None:
        shown = (button for button in self._buttons if not button.isHidden())
        next(shown, self._scroller).setFocus()

    def take_offer(self, place: int, _checked: bool = False) -> None:
        if offer := self._offers[place]:
            offer[1]()
