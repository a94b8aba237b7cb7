"""A layout that wraps, so that no language is too long for a narrow window."""

import math
from collections.abc import Iterator

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import QLayout, QLayoutItem, QWidget


class Rows(QLayout):
    """Side by side, or else in as few rows as will fit, evenly if it can."""

    def __init__(self, *widgets: QWidget, spacing: int = 8, fill: bool = True) -> None:
        """Without `fill`, widgets in one row keep their widths, and the last takes the rest."""
        super().__init__()
        self._items: list[QLayoutItem] = []
        self._fill = fill
        self.setSpacing(spacing)
        self.setContentsMargins(0, 0, 0, 0)
        for widget in widgets:
            self.addWidget(widget)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if index < len(self._items) else None

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation(0)

    def sizeHint(self) -> QSize:
        margins = self.contentsMargins()
        width = self._span(self._shown()) + margins.left() + margins.right()
        return QSize(width, self.heightForWidth(width))

    def minimumSize(self) -> QSize:
        heights = (item.minimumSize().height() for item in self._shown())
        return QSize(0, max(heights, default=0)).grownBy(self.contentsMargins())

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        bottoms = (box.bottom() + 1 for _, box in self._boxes(QRect(0, 0, width, 0)))
        return max(bottoms, default=0) + self.contentsMargins().bottom()

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        for item, box in self._boxes(rect):
            item.setGeometry(box)

    def _shown(self) -> list[QLayoutItem]:
        return [item for item in self._items if not item.isEmpty()]

    def _span(self, row: list[QLayoutItem]) -> int:
        return sum(item.sizeHint().width() for item in row) + self.spacing() * max(len(row) - 1, 0)

    def _rows(self, width: int) -> list[list[QLayoutItem]]:
        items, packed = self._shown(), list[list[QLayoutItem]]()
        for item in items:
            if packed and self._span([*packed[-1], item]) <= width:
                packed[-1].append(item)
            else:
                packed.append([item])
        length = math.ceil(len(items) / len(packed)) if packed else 1
        even = [items[start : start + length] for start in range(0, len(items), length)]
        return even if all(self._span(row) <= width for row in even) else packed

    def _widths(self, row: list[QLayoutItem], width: int, fill: bool) -> list[float]:
        own: list[float] = [item.sizeHint().width() for item in row]
        spare = (width - self._span(row)) / len(row)
        if not fill and spare >= 0:
            return [*own[:-1], own[-1] + spare * len(row)]
        even = sum(own) / len(row) + spare
        return [even if even >= max(own) else each + spare for each in own]

    def _boxes(self, rect: QRect) -> Iterator[tuple[QLayoutItem, QRect]]:
        rect = rect.marginsRemoved(self.contentsMargins())
        rows, top = self._rows(rect.width()), rect.top()
        for row in rows:
            widths = self._widths(row, rect.width(), self._fill or len(rows) > 1)
            height = max(map(_height, row, widths))
            left: float = rect.left()
            for item, width in zip(row, widths, strict=True):
                yield item, QRect(round(left), top, round(left + width) - round(left), height)
                left += width + self.spacing()
            top += height + self.spacing()


def _height(item: QLayoutItem, width: float) -> int:
    return item.heightForWidth(int(width)) if item.hasHeightForWidth() else item.sizeHint().height()
