"""The main window: how its parts fit together at any size."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import (
    QByteArray,
    QCoreApplication,
    QEvent,
    QEventLoop,
    QPoint,
    QSize,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QLabel, QMainWindow, QVBoxLayout, QWidget

from klondike_qt.game.model import Game
from klondike_qt.ui import theme
from klondike_qt.ui.actions import Actions
from klondike_qt.ui.art.felt import felt_colour
from klondike_qt.ui.bar.bar import LEFT, RIGHT, Bar
from klondike_qt.ui.bar.readout import Readout
from klondike_qt.ui.look import Look, Tone, look_for
from klondike_qt.ui.menus import Menus
from klondike_qt.ui.table.view import TableView

if TYPE_CHECKING:
    from klondike_qt.ui.panel.panel import Choice
    from klondike_qt.ui.panel.panels import Panels
    from klondike_qt.ui.table.strip import StockStrip

SMALLEST, FIRST_SIZE = QSize(320, 320), QSize(1280, 900)
OF_THE_SCREEN = 0.92  # Leaves room for a title bar.
NARROW, LOW = 504, 480  # Below these, a menu button replaces the menu bar.
SETTLE_MS, FIRST_FRAME_MS = 500, 200

Type = QEvent.Type
_BLOCKING = (Type.WindowBlocked, Type.WindowUnblocked)
_SIGHT = (Type.Show, Type.Hide, Type.WindowStateChange, Type.ActivationChange, *_BLOCKING)


class Window(QMainWindow):
    away_changed = Signal(bool)
    unblocked = Signal()  # Its last dialog has closed.
    placed = Signal(str)  # Its size and place, for the next start.
    stray_key = Signal(QKeyEvent)  # One that the focused control had no use for.
    key_released = Signal()
    _fitted = Signal(object)  # With the `Look`.

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game, self._blocked = game, False
        self.key_repeating = False  # The command now being given comes from a held key.
        self._look: Look | None = None
        self._settle_timer = QTimer(self, singleShot=True, interval=SETTLE_MS)
        self._settle_timer.timeout.connect(self._report_place)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.commands = Actions(self)
        self.menus = Menus(self.commands, self)
        for menu in self.menus.top:
            self.menuBar().addMenu(menu)
        middle = self._middle = QWidget(self)
        self.bar = Bar({name: getattr(self.commands, name) for name in (*LEFT, *RIGHT)}, middle)
        self.readout = Readout(game, self.bar)
        self.view = TableView(middle)
        self.view.table.with_panel = True
        self.notice: QLabel | None = None
        self.strip: StockStrip | None = None
        box = self._box = QVBoxLayout(middle)
        box.setContentsMargins(0, 0, 0, 0)
        box.setSpacing(0)
        box.addWidget(self.bar)
        box.addWidget(self.view, 1)
        self.setCentralWidget(middle)
        self.commands.menu.triggered.connect(self._open_menu)
        self.commands.choose_game.triggered.connect(self._open_games)
        self.commands.quit.triggered.connect(self.close)
        self.commands.full_screen.triggered.connect(self._toggle_full_screen)
        self.commands.follow(game)
        self.view.table.apply_settings(game.settings)
        self.view.table.conceal(game.paused)
        self.view.table.jump_to(game.position)
        self.show_strip(game.settings.show_strip)
        self._restore(game.settings.window)
        self.view.setFocus()  # Or the first frame would ring the bar's first button.
        self.view.table.restyled.connect(self._fit)
        theme.current().changed.connect(self._fit)

    @cached_property
    def panels(self) -> "Panels":
        from klondike_qt.ui.panel.panels import Panels

        panels = Panels(self.view, self._middle, self._look or Look())
        self._fitted.connect(panels.fit)
        return panels

    @property
    def is_away(self) -> bool:
        """Whether the player is elsewhere: in another program, or in a dialog."""
        hidden = self.isMinimized() or not self.isVisible()
        return hidden or self._blocked or not self.windowHandle().isActive()

    def show_at_once(self) -> None:
        """Returns with the first frame on the screen. Any input waits for the event loop."""
        self.show()
        patience = QTimer(singleShot=True, interval=FIRST_FRAME_MS)
        patience.start()
        flags = QEventLoop.ProcessEventsFlag
        while patience.isActive() and not self.windowHandle().isExposed():
            QCoreApplication.processEvents(flags.ExcludeUserInputEvents | flags.WaitForMoreEvents)

    def say(
        self,
        text: str,
        spoken: str | None = None,
        button: "Choice | None" = None,
        tone: Tone = Tone.PLAIN,
        lasting: bool = False,
    ) -> None:
        """Shows a message. Screen readers hear it, or `spoken` in its place."""
        self.panels.say(text, button, tone, lasting)
        self.panels.speak(text if spoken is None else spoken, [button] if button else [])

    def set_notice(self, text: str) -> None:
        """A line above the table, for what must stay in sight."""
        if self.notice is None:
            self.notice = QLabel(wordWrap=True, textFormat=Qt.TextFormat.PlainText, margin=4)
            self.notice.setAlignment(Qt.AlignmentFlag.AlignCenter)
            self.notice.setMinimumWidth(1)
            self._box.insertWidget(1, theme.set_role(self.notice, theme.Role.NOTICE))
        self.notice.setText(text)
        self.notice.setVisible(bool(text))

    def show_strip(self, shown: bool) -> None:
        """While it is off there is none, so that it costs nothing."""
        if shown and not self.strip:
            from klondike_qt.ui.table.strip import StockStrip

            game = self._game
            self.strip = StockStrip(self.view, lambda: game.round.view)
            self._box.insertWidget(self._box.indexOf(self.view), self.strip)
        elif self.strip and not shown:
            self.strip.hide()
            self.strip.deleteLater()
            self.strip = None

    def come_forward(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()

    def event(self, event: QEvent) -> bool:
        handled, kind = super().event(event), event.type()
        if kind in _BLOCKING:
            self._blocked = kind == Type.WindowBlocked
            if not self._blocked:
                self.unblocked.emit()
        if kind in _SIGHT:
            self.away_changed.emit(kind == Type.Hide or self.is_away)
            self.commands.full_screen.setChecked(self.isFullScreen())
        elif kind in (Type.Move, Type.Resize):
            self._settle_timer.start()
        elif isinstance(event, QKeyEvent):
            self.key_repeating = event.isAutoRepeat()
            if kind == Type.KeyRelease and not self.key_repeating:
                self.key_released.emit()
        elif kind == Type.Close:
            self._report_place()
        if kind in (Type.Show, Type.WindowStateChange):
            self._fit()
        elif kind == Type.DevicePixelRatioChange:
            self._allow_for_the_screen()
        return handled

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.stray_key.emit(event)

    def _restore(self, place: str) -> None:
        room = self._allow_for_the_screen()
        if not self.restoreGeometry(QByteArray.fromBase64(place.encode(errors="replace"))):
            self.resize(FIRST_SIZE.boundedTo(room))
        self._fit()

    def _allow_for_the_screen(self) -> QSize:
        """At a large scale, a small screen has less room than the usual smallest size."""
        room = self.screen().availableSize() * OF_THE_SCREEN
        self.setMinimumSize(SMALLEST.boundedTo(room))
        return room

    def _fit(self) -> None:
        look = look_for(felt_colour(self.view.table.settings).name(), self.size())
        if look != self._look:
            self._look = look
            self.menuBar().setFont(look.font())
            self.menuBar().setStyleSheet(theme.style_sheet("menu_bar", look.colours))
        low = self.height() < LOW
        no_room = low or self.width() < NARROW or self.isFullScreen()
        menu_button = no_room and not self.menuBar().isNativeMenuBar()
        self.menuBar().setVisible(not menu_button)
        self.bar.fit(look, self.size(), low, menu_button, titled=not self.isFullScreen())
        self._fitted.emit(look)

    def _open_menu(self) -> None:
        if self.menuBar().isVisible() and not self.menuBar().isNativeMenuBar():
            self.menuBar().setActiveAction(self.menus.top[0].menuAction())
        else:
            menu, corner = self.menus.all_in_one(), self.bar.rect().bottomRight()
            menu.popup(self.bar.mapToGlobal(corner - QPoint(menu.sizeHint().width(), 0)))

    def _open_games(self) -> None:
        button = self.bar.game_button
        self.menus.of_games().popup(button.mapToGlobal(button.rect().bottomLeft()))

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _report_place(self) -> None:
        self._settle_timer.stop()
        self.placed.emit(bytes(self.saveGeometry().toBase64().data()).decode())
