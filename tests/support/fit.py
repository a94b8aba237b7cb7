"""Finds words that are cut off or covered, and mnemonics that clash."""

from collections import defaultdict
from unittest.mock import patch

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QComboBox,
    QLabel,
    QMenu,
    QPlainTextEdit,
    QTabBar,
    QToolButton,
    QWidget,
)

from klondike_qt.ui.bar.buttons import BarButton, GameButton
from klondike_qt.ui.bar.figures import FigureLabel
from support.catalogues import mnemonic
from support.tour import tour


def misfits(top):
    """The words in a window or dialog that are cut off."""
    found = []
    for widget in top.findChildren(QWidget):
        if widget.isVisible() and widget.window() is top and (words := _words(widget)):
            box = QRect(widget.mapTo(top, QPoint()), widget.size())
            over = max(_shortfall(widget), box.right() + 1 - top.width(), -box.left())
            if over > 0:
                found.append(f"“{words}” needs {over} px more")
    return found


def _words(widget):
    if isinstance(widget, FigureLabel):
        return widget.accessibleName() if widget.figure.value else ""
    if isinstance(widget, BarButton):
        worded = widget.captioned or isinstance(widget, GameButton)
        return (widget.accessibleName() or widget.text()) if worded else ""
    if isinstance(widget, QToolButton):
        return (
            ""
            if widget.toolButtonStyle() is Qt.ToolButtonStyle.ToolButtonIconOnly
            else widget.text()
        )
    if isinstance(widget, QLabel | QAbstractButton):
        return widget.text()
    if isinstance(widget, QTabBar):
        return " | ".join(map(widget.tabText, range(widget.count())))
    if isinstance(widget, QComboBox):
        return widget.currentText()
    if isinstance(widget, QAbstractScrollArea) and not isinstance(widget, QPlainTextEdit):
        return f"the scrolling part {widget.accessibleName()}".strip()
    return ""


def _shortfall(widget):
    metrics, width = widget.fontMetrics(), widget.width()
    if isinstance(widget, FigureLabel):
        return widget.wanted_width() - width
    if isinstance(widget, BarButton):
        return widget.wanted_width(widget.captioned) - width
    if isinstance(widget, QLabel):
        room = widget.contentsRect()
        flags = Qt.TextFlag.TextWordWrap if widget.wordWrap() else 0
        text = metrics.boundingRect(room, flags, widget.text())
        return max(text.width() - room.width() - 1, text.height() - room.height() - 1)
    if isinstance(widget, QAbstractButton):
        return metrics.size(Qt.TextFlag.TextShowMnemonic, widget.text()).width() + 4 - width
    if isinstance(widget, QComboBox):
        return metrics.horizontalAdvance(widget.currentText()) + 2 * metrics.height() - width
    if isinstance(widget, QTabBar):
        return widget.sizeHint().width() - width
    return (
        widget.horizontalScrollBar().maximum()
        if widget.horizontalScrollBarPolicy() is not Qt.ScrollBarPolicy.ScrollBarAlwaysOff
        else 0
    )


class Mnemonics:
    """Gathers each menu's and dialog's labels over a tour, since some change with the round."""

    def __init__(self):
        self.groups = defaultdict(lambda: defaultdict(set))

    def note(self, name, top):
        if hasattr(top, "menus"):
            for menu in (top.menuBar(), *top.findChildren(QMenu)):
                title = menu.title() if isinstance(menu, QMenu) else "the menu bar"
                for place, action in enumerate(menu.actions()):
                    self.groups[title][place].add(action.text())
        else:
            for place, button in enumerate(top.findChildren(QAbstractButton)):
                if button.isVisible():
                    self.groups[name][place].add(button.text())

    def clashes(self):
        found = []
        for group, places in self.groups.items():
            by_key = defaultdict(dict)
            for place, texts in places.items():
                for text in filter(mnemonic, sorted(texts)):
                    by_key[mnemonic(text)][place] = text
            shared = (list(texts.values()) for texts in by_key.values() if len(texts) > 1)
            found += [f"in {group}, {texts} share a mnemonic" for texts in shared]
        return found


def _crowding(top):
    """A panel that overflows or crowds its close button, and menus too wide for such a screen."""
    if not hasattr(top, "menus"):
        return
    if panel := top.panels.shown:
        if not panel.parentWidget().rect().contains(panel.geometry()):
            yield f"“{panel.accessibleName()}” leaves the window"
        for label in filter(QLabel.isVisible, panel.findChildren(QLabel)):
            room = QRect(label.mapTo(panel, QPoint()), label.size())
            flags = label.alignment() | Qt.TextFlag.TextWordWrap
            words = label.fontMetrics().boundingRect(room, flags, label.text())
            if panel.close_button and words.intersects(panel.close_button.geometry()):
                yield f"“{label.text()}” runs into the close button"
    with patch.object(top.menus, "_room", top.width):
        passing = top.menus.all_in_one(), top.menus.of_games()
    for menu in (*passing, *top.menus.top):
        if (over := menu.sizeHint().width() - top.width()) > 0:
            yield f"the menu of “{menu.actions()[0].text()}” needs {over} px more"
    for menu in passing:
        menu.deleteLater()


def faults_at_320_px():
    found, mnemonics = {}, Mnemonics()
    for name, top in tour((320, 568)):
        mnemonics.note(name, top)
        wide = [f"it is {top.width()} px wide"] if top.width() > 320 else []
        for misfit in (*wide, *misfits(top), *_crowding(top)):
            found.setdefault(misfit, f"{name}: {misfit}")
    return [*found.values(), *mnemonics.clashes()]
