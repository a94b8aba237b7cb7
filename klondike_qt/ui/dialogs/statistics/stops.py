"""Lets Tab reach the figures, so that a screen reader reads them."""

from itertools import pairwise
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from klondike_qt.ui.announce import keep_out_of_greeting

L = TypeVar("L", bound=QLabel)


def stop(label: L) -> L:
    """Call before it is first shown, when the style sheet makes room for its outline."""
    label.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    label.setProperty("stop", True)
    label.setIndent(0)  # The outline would bring one.
    keep_out_of_greeting(label)
    return label


def line_up_stops(page: QWidget) -> None:
    """Every button, and every label that has a name, in the order in which the page holds them."""
    stops = [
        stop(each) if isinstance(each, QLabel) else each
        for each in page.findChildren(QWidget)
        if isinstance(each, QPushButton)
        or (isinstance(each, QLabel) and (each.accessibleName() or each.property("stop")))
    ]
    for one, next_one in pairwise([page, *stops]):
        QWidget.setTabOrder(one, next_one)
