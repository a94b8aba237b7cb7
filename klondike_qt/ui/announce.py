"""Speaks to screen readers. With none running, it does nothing."""

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QLabel, QWidget

if TYPE_CHECKING:
    from klondike_qt.ui.voice import Voice

JOINING_MS, JOINING_LOOKS = 400, 12


def announce(widget: QWidget, text: str, *, aside: bool = False) -> None:
    """News for the widget's window. An `aside` gives way to other news, and is never repeated."""
    if text and QAccessible.isActive():
        _voice().say(widget.window(), text, aside)


def repeat(widget: QWidget) -> bool:
    """Whether its window had any news to say again."""
    return QAccessible.isActive() and _voice().repeat(widget.window())


def rename(widget: QWidget, name: str, after_news: str = "") -> None:
    """For a widget that may have the focus, whose new name would cut the news short.

    `after_news` is a shorter one, without what the news has just said.
    """
    if QAccessible.isActive():
        _voice().rename(widget, name, after_news)
    else:
        widget.setAccessibleName(name)


def describe(widget: QWidget, text: str) -> None:
    """For a widget that may have the focus, whose new description would be said as news."""
    if QAccessible.isActive():
        _voice().describe(widget, text)
    else:
        widget.setAccessibleDescription(text)


def once_news_is_in(owner: QObject, move_focus: Callable[[], None]) -> None:
    """Holds a move of the focus until the input in hand has given all its news."""
    if QAccessible.isActive():
        _voice().put_off(owner, move_focus)
    else:
        move_focus()


def keep_out_of_greeting(label: QLabel) -> None:
    """As the focus enters a dialog or a panel, Orca reads out each label there with no buddy."""
    label.setBuddy(label)


def if_joined_late(owner: QObject, catch_up: Callable[[], None]) -> None:
    """On Linux, Qt finds a screen reader a moment after start-up, and has no signal for that."""

    def look(left: int) -> None:
        if QAccessible.isActive():
            QTimer.singleShot(3 * JOINING_MS, owner, catch_up)  # The window is being read out.
        elif left:
            QTimer.singleShot(JOINING_MS, owner, lambda: look(left - 1))

    if not QAccessible.isActive():
        look(JOINING_LOOKS)


@cache
def _voice() -> "Voice":
    from klondike_qt.ui.voice import Voice

    return Voice()
