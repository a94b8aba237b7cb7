"""The widget that shows the table, one scene unit to a pixel."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QRect, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent, QShowEvent, QWheelEvent
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from klondike_qt.ui.art.felt import paint_felt
from klondike_qt.ui.table.scene import TableScene

_PAINT_IS_DUE = (QEvent.Type.UpdateRequest, QEvent.Type.Expose)


class _BeforePaint(QObject):
    """Has its scene work out what the latest changes uncovered, before the window paints.

    The scene goes by where each item was last painted, so an earlier paint, such as a clicked
    button's, would leave outlines. Nor can it be done during a paint, as it may start another.
    """

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _PAINT_IS_DUE:
            QCoreApplication.sendPostedEvents(self.parent(), QEvent.Type.MetaCall)
        return False


class TableView(QGraphicsView):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        # Wrapping Qt's own viewport makes PySide load every widget class, which slows start-up.
        self.setViewport(QWidget())
        self.table = TableScene(self)
        self._before_paint = _BeforePaint(self.table)
        self._painted = False
        self.setScene(self.table)
        self.setAccessibleName(self.tr("Card table"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAcceptDrops(False)  # The window takes them.
        self.viewport().setAcceptDrops(False)
        self.setInteractive(False)  # Input is read against the layout, not the moving items.
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.table.restyled.connect(self._redraw_felt)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit(sharp=not self._painted)
        super().resizeEvent(event)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self._fit(sharp=True)
        return super().event(event)

    def showEvent(self, event: QShowEvent) -> None:
        for painted in (self.window(), self.window().windowHandle()):
            painted.installEventFilter(self._before_paint)
        super().showEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # The window waits for the end of a held key.

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        self._painted = True
        paint_felt(painter, self.sceneRect(), self.table.settings.felt)

    def _fit(self, sharp: bool) -> None:
        size = self.viewport().size()
        self.table.fit(size.width(), size.height(), self.devicePixelRatioF(), sharp)

    def _redraw_felt(self) -> None:
        self.resetCachedContent()
        self.viewport().update()
