"""Content that scrolls when a small window leaves it too little room."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QLayout, QScrollArea, QScroller, QWidget


class Scroller(QScrollArea):
    """Asks for the height of its content, and scrolls when it gets less."""

    def __init__(self, layout: QLayout, name: str = "") -> None:
        """A `name` makes it a stop for Tab, which content with no controls needs to scroll."""
        super().__init__()
        self._content = QWidget()
        self._content.setLayout(layout)
        self.setWidget(self._content)
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if name else Qt.FocusPolicy.NoFocus)
        self.verticalScrollBar().rangeChanged.connect(self._keep_clear_of_the_bar)
        layout.setContentsMargins(0, 0, 0, 0)
        scroll_by_touch(self)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        if self._content.hasHeightForWidth():
            return self._content.heightForWidth(width)
        return self._content.sizeHint().height()

    def _keep_clear_of_the_bar(self, _least: int, most: int) -> None:
        self._content.setContentsMargins(0, 0, 6 if most else 0, 0)


def scroll_by_touch(area: QAbstractScrollArea) -> None:
    QScroller.grabGesture(area.viewport(), QScroller.ScrollerGestureType.TouchGesture)
