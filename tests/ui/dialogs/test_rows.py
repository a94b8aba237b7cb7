import pytest
from PySide6.QtCore import QRect, QSize
from PySide6.QtWidgets import QWidget

from klondike_qt.ui.dialogs.parts.rows import Rows


class Block(QWidget):
    def __init__(self, width):
        super().__init__()
        self.sizeHint = lambda: QSize(width, 10)


@pytest.mark.parametrize(
    ("hints", "fill", "placed"),
    [
        ((10, 30), True, [(50, 0), (50, 0)]),
        ((10, 70), True, [(20, 0), (80, 0)]),
        ((10, 30), False, [(10, 0), (90, 0)]),
        ((30, 30, 30, 30), True, [(50, 0), (50, 0), (50, 10), (50, 10)]),
        ((90, 20, 20), True, [(100, 0), (50, 10), (50, 10)]),
        ((150,), False, [(100, 0)]),
    ],
)
def test_widths_and_tops_in_a_hundred_pixels(window, hints, fill, placed):
    blocks = [Block(width) for width in hints]
    window.setLayout(rows := Rows(*blocks, spacing=0, fill=fill))
    for block in blocks:
        block.show()
    rows.setGeometry(QRect(0, 0, 100, 100))
    assert [(block.width(), block.y()) for block in blocks] == placed
    assert rows.heightForWidth(100) == placed[-1][1] + 10
