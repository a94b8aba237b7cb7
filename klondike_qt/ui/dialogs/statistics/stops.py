"""Lets Tab reach the figures, so that a screen reader reads them."""

from itertools import pairwise
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

L = TypeVar("L", bound=QLabel)


def stop(label: L) -> L:
    """Call before it is first shown, when the style sheet makes room for its outline."""
    label.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    label.setProperty("stop", True)
    label.setIndent(0)  # The outline would bring one.
    return label


def line_up_stops(page: QWidget) -> None:
    """Every label that has been given a name, in the order in which the page holds them."""
    labels = page.findChildren(QLabel)
    stops = [stop(label) for label in labels if label.accessibleName() or label.property("stop")]
    for one, next_one in pairwise([page, *stops]):
        QWidget.setTabOrder(one, next_one)
