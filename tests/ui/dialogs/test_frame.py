"""What holds for every dialog."""

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QDialog,
    QPushButton,
    QWidget,
)

from klondike_qt.ui.dialogs.parts.scroller import Scroller
from klondike_qt.ui.lazy_dialogs import open_dialog
from support.dialogs import click, name_of, press, record
from support.games import play

WAYS_IN = [
    ("open_deal",),
    ("settings",),
    ("daily",),
    ("help",),
    ("about",),
    ("statistics",),
    ("statistics", "Reset…"),
    ("statistics", "History"),
    ("statistics", "History", "Watch"),
    ("review",),
]


@pytest.fixture(params=WAYS_IN, ids="-".join)
def reach(request, game, window, qtbot):
    def reach_at(*size):
        name, *clicks = request.param
        record(game, "WLAW" * 5)
        play(game, "D.D")
        window.resize(*size)
        open_dialog(name, game, window)
        for text in clicks:
            click(QApplication.activeModalWidget(), text)
        dialog = QApplication.activeModalWidget()
        dialog.activateWindow()
        qtbot.waitUntil(dialog.isActiveWindow)
        QApplication.processEvents()
        return dialog

    return reach_at


def controls(dialog):
    return [
        widget
        for widget in dialog.findChildren(QWidget)
        if widget.isVisible()
        and widget.focusPolicy() is not Qt.FocusPolicy.NoFocus
        and not widget.focusProxy()
    ]


def box(widget, within):
    return QRect(widget.mapTo(within, QPoint()), widget.size())


@pytest.mark.parametrize("size", [(320, 568), (568, 320), (780, 700)], ids=str)
def test_it_fits_the_window_with_every_control_in_reach(reach, size):
    dialog = reach(*size)
    assert dialog.width() <= size[0] and dialog.height() <= size[1]
    scrollers = [scroller for scroller in dialog.findChildren(Scroller) if scroller.isVisible()]
    assert not any(scroller.horizontalScrollBar().maximum() for scroller in scrollers)
    for control in controls(dialog):
        for scroller in scrollers:
            scroller.ensureWidgetVisible(control)
        assert dialog.rect().contains(box(control, dialog)), name_of(control)
        if isinstance(control, QAbstractButton):
            assert control.height() >= control.minimumSizeHint().height(), name_of(control)
        if isinstance(control, QPushButton):
            text = control.fontMetrics().horizontalAdvance(control.text().replace("&", ""))
            assert control.width() > text, name_of(control)


def test_a_roomy_window_needs_no_scrolling_and_gets_no_void(reach):
    dialog = reach(780, 700)
    assert dialog.height() < 700
    assert not any(s.verticalScrollBar().isVisible() for s in dialog.findChildren(Scroller))


def test_the_focus_starts_in_the_body_and_tab_reaches_every_named_control(reach):
    dialog = reach(780, 700)
    assert name_of(dialog.focusWidget()) != "Close"
    reached = set()
    for _ in range(40):
        press("Tab")
        reached.add(dialog.focusWidget())
    for control in controls(dialog):
        assert name_of(control), control
        one_of_many = isinstance(control, QAbstractButton) and control.autoExclusive()
        by_arrows = one_of_many and not control.isChecked()
        assert (control in reached) == (control.isEnabled() and not by_arrows), name_of(control)


def test_escape_closes_it_and_changes_nothing(reach, game, window, qtbot):
    dialog = reach(780, 700)
    round_, figures = game.round, game.ledger.statistics(game.round.rules)
    with qtbot.waitSignal(dialog.destroyed):
        press("Esc")
    assert dialog not in window.findChildren(QDialog)
    assert (game.round, game.ledger.statistics(game.round.rules)) == (round_, figures)
