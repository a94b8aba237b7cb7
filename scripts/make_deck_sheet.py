"""Draws the whole deck on one sheet. Usage: python scripts/make_deck_sheet.py [options] [FILE]"""

import argparse
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QGuiApplication, QImage, QPainter

from klondike_qt.engine.cards import DECK, Pile, Suit
from klondike_qt.ui.art.backs import BACKS, paint_back
from klondike_qt.ui.art.faces import paint_face
from klondike_qt.ui.art.felt import FELTS, paint_felt
from klondike_qt.ui.art.metrics import ASPECT
from klondike_qt.ui.art.slots import paint_slot

ROWS = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)


def draw_sheet(width: int, felt: str, *, four_colour: bool, large_print: bool) -> QImage:
    height, gap = round(width * ASPECT), max(3, width // 12)

    def cell(column: int, row: int) -> QRectF:
        return QRectF(gap + column * (width + gap), gap + row * (height + gap), width, height)

    corner = cell(14, len(ROWS))
    sheet = QImage(int(corner.x()), int(corner.y()), QImage.Format.Format_RGB32)
    face = partial(paint_face, four_colour=four_colour, large_print=large_print)
    with QPainter(sheet) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_felt(painter, QRectF(sheet.rect()), felt)
        for card in DECK:
            face(painter, cell(card.rank - 1, ROWS.index(card.suit)), card)
        for row, back in enumerate(BACKS):
            paint_back(painter, cell(13, row), back)
        paint_slot(painter, cell(13, len(BACKS)), Pile.STOCK, recycle=True)
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description="Draws the whole deck on one sheet.")
    default = Path(__file__).parent.parent / "docs" / "images" / "deck.png"
    parser.add_argument("file", nargs="?", type=Path, default=default)
    parser.add_argument("--width", type=int, default=120, help="of one card, 20 to 800 pixels")
    parser.add_argument("--felt", choices=FELTS, default="green")
    parser.add_argument("--four-colour", action="store_true")
    parser.add_argument("--large-print", action="store_true")
    args = parser.parse_args()
    if not 20 <= args.width <= 800:
        parser.error(f"--width must be 20 to 800, not {args.width}")
    _application = QGuiApplication([parser.prog, "-platform", "offscreen"])
    sheet = draw_sheet(
        args.width, args.felt, four_colour=args.four_colour, large_print=args.large_print
    )
    if not sheet.save(str(args.file)):
        parser.error(f"cannot write {args.file}: is its folder there, and its ending .png?")


if __name__ == "__main__":
    main()
