"""The floor: a PySide6 window of 52 plain pixmap items."""

from PySide6.QtGui import QColor, QPixmap
from PySide6.QtWidgets import QApplication, QGraphicsPixmapItem, QGraphicsScene, QGraphicsView


def bare_table(
    width: int, height: int, card_width: int
) -> tuple[QGraphicsView, list[QGraphicsPixmapItem]]:
    view = QGraphicsView()
    scene = QGraphicsScene(0, 0, width - 4, height - 4, view)
    scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
    scene.setBackgroundBrush(QColor("#17633f"))
    items = []
    for index in range(52):
        pixmap = QPixmap(card_width, card_width * 7 // 5)
        pixmap.fill(QColor(255, 255, 255, 254))  # With an alpha channel, as rounded corners need.
        items.append(scene.addPixmap(pixmap))
        items[-1].setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        items[-1].setPos((index % 7 + 0.1) * width / 7.3, index // 7 * height / 12)
    view.setScene(scene)
    view.resize(width, height)
    view.show()
    return view, items


if __name__ == "__main__":
    app = QApplication([])
    table = bare_table(1280, 900, 140)
    app.exec()
