"""The main window: how its parts fit together at any size."""

from collections.abc import Sequence
from enum import Enum, auto

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QLabel, QMainWindow, QMenu, QVBoxLayout, QWidget

from klondike_qt.ui.actions import Actions
from klondike_qt.ui.banner import BannerStack
from klondike_qt.ui.status_bar import StatusBar
from klondike_qt.ui.table.view import TableView
from klondike_qt.ui.toolbar import Toolbar

SMALLEST, FIRST_SIZE = QSize(320, 320), QSize(1280, 900)
NARROW, LOW = 480, 480  # Below these, a menu button replaces the menu bar.
SETTLE_MS = 500

Type = QEvent.Type
_BLOCKING = (Type.WindowBlocked, Type.WindowUnblocked)
_SIGHT = (Type.Show, Type.Hide, Type.WindowStateChange, Type.ActivationChange, *_BLOCKING)


class Tone(Enum):
    PLAIN = auto()
    GOOD = auto()
    BAD = auto()


class Window(QMainWindow):
    away_changed = Signal(bool)
    placed = Signal(str)  # Its size and place, for `restore`.
    stray_key = Signal(QKeyEvent)  # One that the focused control had no use for.
    key_released = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._blocked = False
        self.key_repeating = False  # The command now being given comes from a held key.
        self._offer: QAction | None = None
        self._button: QAction | None = None
        self._settle_timer = QTimer(self, singleShot=True, interval=SETTLE_MS)
        self._settle_timer.timeout.connect(self._report_place)
        self.setMinimumSize(SMALLEST)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.commands = Actions(self)
        self._menus = self.commands.menus()
        for menu in self._menus:
            self.menuBar().addMenu(menu)
        self.toolbar = Toolbar(self.commands, self)
        self.addToolBar(self.toolbar)
        middle = QWidget(self)
        self.view, self.status = TableView(middle), StatusBar(middle)
        self.banners = BannerStack(self.view)
        self.notice: QLabel | None = None
        box = self._box = QVBoxLayout(middle)
        box.setContentsMargins(0, 0, 0, 0)
        box.setSpacing(0)
        box.addWidget(self.view, 1)
        box.addWidget(self.status)
        self.setCentralWidget(middle)
        self.commands.menu.triggered.connect(self._open_menu)
        self.commands.quit.triggered.connect(self.close)
        self.commands.full_screen.triggered.connect(self._toggle_full_screen)

    def restore(self, place: str) -> None:
        if not self.restoreGeometry(QByteArray.fromBase64(place.encode(errors="replace"))):
            self.resize(FIRST_SIZE.boundedTo(self.screen().availableSize() * 0.92))
        self._fit()

    def say(
        self,
        text: str,
        spoken: str | None = None,
        buttons: Sequence[tuple[str, QAction]] = (),
        tone: Tone = Tone.PLAIN,
    ) -> None:
        """Shows a message. Screen readers hear it, or `spoken` in its place."""
        self._button = buttons[0][1] if buttons else None
        self.status.set_offer(self._button or self._offer)
        self.status.say(text, spoken)

    def set_offer(self, action: QAction | None) -> None:
        self._offer = action
        self.status.set_offer(self._button or action)

    def set_notice(self, text: str) -> None:
        """A strip above the table for what must stay in sight, since a banner could hide cards."""
        if self.notice is None:
            self.notice = QLabel(wordWrap=True, textFormat=Qt.TextFormat.PlainText, margin=4)
            self.notice.setStyleSheet("background: #f5c84c; color: #1c1600")
            self.notice.setMinimumWidth(1)
            self._box.insertWidget(0, self.notice)
        self.notice.setText(text)
        self.notice.setVisible(bool(text))

    def come_forward(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        self.activateWindow()

    def event(self, event: QEvent) -> bool:
        handled, kind = super().event(event), event.type()
        if kind in _BLOCKING:
            self._blocked = kind == Type.WindowBlocked
        if kind in _SIGHT:
            hidden = kind == Type.Hide or self.isMinimized() or not self.isVisible()
            self.away_changed.emit(hidden or self._blocked or not self.windowHandle().isActive())
            self.commands.full_screen.setChecked(self.isFullScreen())
        elif kind in (Type.Move, Type.Resize):
            self._settle_timer.start()
        elif isinstance(event, QKeyEvent):
            self.key_repeating = event.isAutoRepeat()
            if kind == Type.KeyRelease and not self.key_repeating:
                self.key_released.emit()
        elif kind == Type.Close:
            self._report_place()
        return handled

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.stray_key.emit(event)

    def _fit(self) -> None:
        low = self.height() < LOW
        compact = (low or self.width() < NARROW) and not self.menuBar().isNativeMenuBar()
        self.menuBar().setVisible(not compact)
        self.toolbar.fit(self.width(), with_menu=compact)
        self.status.fit(self.width(), low)

    def _open_menu(self) -> None:
        button = self.toolbar.widgetForAction(self.commands.menu)
        if button is None:
            self.menuBar().setActiveAction(self._menus[0].menuAction())
            return
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for submenu in self._menus:
            menu.addMenu(submenu)
        corner = button.mapToGlobal(button.rect().bottomRight())
        corner.setX(corner.x() - menu.sizeHint().width())
        menu.popup(corner)

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _report_place(self) -> None:
        self._settle_timer.stop()
        self.placed.emit(bytes(self.saveGeometry().toBase64().data()).decode())
