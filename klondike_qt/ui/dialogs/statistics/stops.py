"""Lets Tab reach the figures, so that a screen reader reads them."""

from itertools import pairwise
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

L = TypeVar("L", bound=QLabel)


def stop(label: L) -> L:
    label.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    label.setProperty("stop", True)
    return label


def line_up_stops(page: QWidget) -> None:
    """Every label that has been given a name, in the order in which the page holds them."""
    labels = page.findChildren(QLabel)
    stops = [stop(label) for label in labels if label.accessibleName() or label.property("stop")]
    for one, next_one in pairwise([page, *stops]):
        QWidget.setTabOrder(one, next_one)
