"""A panel over the foot of the table. It blocks nothing and takes no room from the cards."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal
from PySide6.QtGui import QAction, QMouseEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QPushButton, QVBoxLayout, QWidget

Choice = tuple[str, QAction]

MARGIN, PADDING, SPACING, CLOSE = 8, 14, 8, 28
WIDEST_TEXT = 72  # In characters.
STYLE = """
Banner { background: #11161b; border: 1px solid #56616b; border-radius: 12px; }
QLabel { color: #f4f6f8; background: transparent; }
QPushButton { color: #ffffff; background: #3a444e; border: 2px solid transparent;
              border-radius: 8px; padding: 6px 12px; outline: none; }
QPushButton:hover { background: #4a5661; }
QPushButton#first { color: #1c1600; background: #f5c84c; font-weight: bold; }
QPushButton#first:hover { background: #ffd866; }
QPushButton#close { background: transparent; padding: 0; }
QPushButton:focus { border-color: #ffffff; }
"""


class Button(QPushButton):
    def __init__(self, label: str, parent: QWidget) -> None:
        super().__init__(label, parent, autoDefault=True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Nothing: the first click was for whatever lay here before this banner came up."""


class Banner(QFrame):
    dismissed = Signal()

    def __init__(
        self, parent: QWidget, title: str, text: str, choices: Sequence[Choice], closable: bool
    ) -> None:
        super().__init__(parent)
        self.centre: Callable[[], float] | None = None
        self.setStyleSheet(STYLE)
        self.setAccessibleName(title or text or choices[0][0])
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.title, self.text = self._label(title), self._label(text)
        font = self.title.font()
        font.setPointSizeF(font.pointSizeF() * 1.35)
        font.setBold(True)
        self.title.setFont(font)
        self.buttons = [self._button(label, action) for label, action in choices]
        if not (title or text):  # The button is all there is to notice.
            self.buttons[0].setFont(font)
        if self.buttons:
            self.buttons[0].setObjectName("first")
        self._grid = QGridLayout()
        self._grid.setSpacing(SPACING)
        self._box = QVBoxLayout(self)
        padding = PADDING if title or text else SPACING // 2
        self._box.setContentsMargins(padding, padding * 3 // 4, padding, padding * 3 // 4)
        self._box.setSpacing(SPACING - 2)
        self._box.addWidget(self.title)
        self._box.addWidget(self.text)
        self._box.addLayout(self._grid)
        self._close = self._close_button() if closable else None
        if closable and not title:
            self.text.setContentsMargins(0, 0, CLOSE - PADDING + SPACING, 0)

    def size_within(self, room: int) -> QSize:
        """Lays the buttons out in as few rows as fit."""
        self.ensurePolished()
        inner = room - 2 * PADDING + SPACING
        widths = [button.sizeHint().width() + SPACING for button in self.buttons]
        in_a_row = len(widths)
        while in_a_row > 1 and sum(max(widths[n::in_a_row]) for n in range(in_a_row)) > inner:
            in_a_row = (in_a_row + 1) // 2
        for index, button in enumerate(self.buttons):
            self._grid.removeWidget(button)
            row, column = divmod(index, in_a_row)
            span = in_a_row - column if button is self.buttons[-1] else 1
            self._grid.addWidget(button, row, column, 1, span)
        self._box.invalidate()
        letter = self.fontMetrics().averageCharWidth()
        text_width = max(
            min(label.fontMetrics().size(0, label.text()).width(), letter * WIDEST_TEXT)
            for label in (self.title, self.text)
        )
        wanted = text_width + 4 * PADDING + CLOSE if text_width else 0
        width = min(max(wanted, self._box.minimumSize().width()), room)
        if self._close:
            self._close.move(width - self._close.width() - 4, 4)
        height = self.heightForWidth(width)
        return QSize(width, height if height > 0 else self.sizeHint().height())

    def _label(self, text: str) -> QLabel:
        label = QLabel(text, self, wordWrap=True, textFormat=Qt.TextFormat.PlainText)
        label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        label.setMinimumWidth(1)
        label.setVisible(bool(text))
        return label

    def _button(self, label: str, action: QAction) -> QPushButton:
        button = Button(label, self)
        button.setToolTip(action.toolTip())
        button.clicked.connect(action.trigger)
        return button

    def _close_button(self) -> QPushButton:
        button = Button("×", self)
        button.setObjectName("close")
        button.setAccessibleName(self.tr("Close"))
        button.setFixedSize(CLOSE, CLOSE)
        button.clicked.connect(self.dismissed)
        return button


class BannerStack(QObject):
    """Keeps named banners centred at the foot of a widget, one above another."""

    focus_lost = Signal()

    def __init__(self, over: QWidget) -> None:
        super().__init__(over)
        self._over = over
        self._contents: dict[str, object] = {}  # Outlives a dismissed banner, to keep it away.
        self.shown: dict[str, Banner] = {}
        over.installEventFilter(self)

    def put(
        self,
        name: str,
        title: str = "",
        text: str = "",
        choices: Sequence[Choice] = (),
        closable: bool = False,
    ) -> bool:
        """Whether that is news: it wasn't up already, nor dismissed."""
        if self._contents.get(name) == (title, text, choices):
            return False
        self.dismiss(name)
        self._contents[name] = title, text, choices
        banner = self.shown[name] = Banner(self._over, title, text, choices, closable)
        banner.dismissed.connect(lambda: self.dismiss(name))
        self._arrange()
        banner.show()
        return True

    def centre(self, name: str, on: Callable[[], float]) -> None:
        """Moves a banner sideways, now and after each resize."""
        if name in self.shown:
            self.shown[name].centre = on
            self._arrange()

    def take_down(self, name: str) -> None:
        self._contents.pop(name, None)
        self.dismiss(name)

    def dismiss(self, name: str) -> None:
        banner = self.shown.pop(name, None)
        if banner is not None:
            if any(button.hasFocus() for button in banner.findChildren(QPushButton)):
                self.focus_lost.emit()
            banner.hide()
            banner.deleteLater()
            self._arrange()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._arrange()
        return False

    def _arrange(self) -> None:
        width, foot = self._over.width(), self._over.height() - self._over.height() // 40
        for banner in self.shown.values():
            size = banner.size_within(width - 2 * MARGIN)
            foot -= size.height() + MARGIN // 2
            left = round((banner.centre() if banner.centre else width / 2) - size.width() / 2)
            banner.move(max(min(left, width - size.width()), 0), max(foot, 0))
            banner.resize(size)
