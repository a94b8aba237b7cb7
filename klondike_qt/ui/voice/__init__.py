"""Gathers the news of one input, and has it said once, before whatever has the focus.

Windows and macOS take an announcement. Orca has none before 45, but every Orca says a change to
the focused widget, so there the widget carries the news until the focus leaves it:

- in its description, which waits its turn and is said alone;
- or at the head of its name, when that is about to be read out and would cut the news short.
"""

import sys
from collections.abc import Callable
from dataclasses import dataclass, field

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QAbstractItemView, QApplication, QLabel, QWidget
from shiboken6 import isValid

from klondike_qt.ui.voice.carriers import Carrier, describe_row
from klondike_qt.ui.wording import joined, stopped

ANNOUNCES = sys.platform in ("win32", "darwin")
# Orca looks at a change a moment later. A second one within that time is lost, or said twice.
BREATH_MS = 400
_LAST = "last news"  # A window's property.


@dataclass
class _News:
    window: QWidget
    texts: list[str] = field(default_factory=list)
    aside: str = ""
    overdue: bool = False  # Its window didn't have the focus, so it waits.

    def __str__(self) -> str:
        return joined(*self.texts) or self.aside


class Voice(QObject):
    def __init__(self) -> None:
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        super().__init__(app)
        self._news: _News | None = None
        self._carriers: dict[QWidget, Carrier] = {}
        self._moves: list[tuple[QObject, Callable[[], None]]] = []
        self._due_to_be_read = False  # The focus is on another widget, or it has another name.
        self._led = ""  # The news that its name has been given for that.
        self._turn = QTimer(self, singleShot=True, interval=0)
        self._breath = QTimer(self, singleShot=True, interval=BREATH_MS)
        for timer in (self._turn, self._breath):
            timer.timeout.connect(self._speak)
        app.focusChanged.connect(self._follow_focus)

    def say(self, window: QWidget, text: str, aside: bool) -> None:
        news = self._news
        if news is None or news.overdue or news.window is not window:
            news = self._news = _News(window)
        if aside:
            news.aside = text
        else:
            lines = map(stopped, filter(None, text.splitlines()))
            news.texts += [line for line in lines if line not in news.texts]
            window.setProperty(_LAST, str(news))
        focus = QApplication.focusWidget()
        if isinstance(focus, QAbstractItemView) and self._news_for(focus) and not ANNOUNCES:
            describe_row(focus, str(news))  # Now, since Qt may be about to tell of a new row.
        self._turn.start()

    def repeat(self, window: QWidget) -> bool:
        if last := window.property(_LAST):
            self.say(window, last, aside=True)
        return bool(last)

    def rename(self, widget: QWidget, name: str, after_news: str) -> None:
        """Not until the turn ends, since the focus may yet come here with news."""
        carrier = self._carrier(widget)
        # Orca 43 ignores a label's new name, so a label in focus keeps its old one for now.
        heard = widget.hasFocus() and not isinstance(widget, QLabel)
        self._due_to_be_read |= heard and name != carrier.name.own
        carrier.name.own, carrier.after_news = name, after_news
        self._turn.start()

    def describe(self, widget: QWidget, text: str) -> None:
        if not ANNOUNCES and (widget.hasFocus() or widget in self._carriers):
            self._carrier(widget).description.own = text
        else:
            widget.setAccessibleDescription(text)

    def put_off(self, owner: QObject, move_focus: Callable[[], None]) -> None:
        self._moves.append((owner, move_focus))
        self._turn.start()

    def _follow_focus(self, _old: QWidget | None, new: QWidget | None) -> None:
        """Qt tells the screen reader next, so the name must be ready now."""
        self._due_to_be_read, self._led = True, self._news_for(new)
        if new and self._led and not ANNOUNCES:
            self._carrier(new).lead_with(self._led)
        elif new in self._carriers:
            self._give_back(new)
        self._turn.start()

    def _speak(self) -> None:
        while self._moves:
            owner, move_focus = self._moves.pop(0)
            if isValid(owner):  # Its window may have closed.
                move_focus()
        focus = QApplication.focusWidget()
        news = self._news_for(focus)
        if self._news and not news:
            self._news.overdue = True
        elif focus and news and not self._must_wait(focus):
            self._news = None
            self._deliver(focus, news)
            self._breath.start()
        if self._due_to_be_read:
            self._breath.start()
        for widget in list(self._carriers):
            if widget is not focus or ANNOUNCES or (self._due_to_be_read and not news):
                self._give_back(widget)
        self._due_to_be_read, self._led = False, ""
        self._turn.stop()

    def _must_wait(self, focus: QWidget) -> bool:
        at_once = ANNOUNCES or self._due_to_be_read or isinstance(focus, QAbstractItemView)
        return self._breath.isActive() and not at_once

    def _deliver(self, focus: QWidget, news: str) -> None:
        if ANNOUNCES:
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(focus.window(), news))
        elif not self._due_to_be_read:
            if not isinstance(focus, QAbstractItemView):
                self._carrier(focus).description.write(news)
        elif news != self._led:
            self._carrier(focus).lead_with(news)

    def _news_for(self, focus: QWidget | None) -> str:
        news = self._news
        return str(news) if news and focus and focus.window() is news.window else ""

    def _carrier(self, widget: QWidget) -> Carrier:
        if widget not in self._carriers:
            self._carriers[widget] = Carrier(widget)
        return self._carriers[widget]

    def _give_back(self, widget: QWidget) -> None:
        carrier = self._carriers.pop(widget)
        if isValid(widget):
            carrier.description.give_back()
            carrier.name.give_back()
