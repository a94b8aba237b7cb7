"""Turns cards, moves and events into words, all through Qt's translation."""

from PySide6.QtCore import QCoreApplication

# lupdate collects text by this name.
translate = QCoreApplication.translate
