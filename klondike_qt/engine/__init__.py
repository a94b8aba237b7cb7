"""The rules of Klondike, free of Qt. The names in `__all__` are public; the rest is internal."""

from klondike_qt.engine.cards import Card
from klondike_qt.engine.deals import deal
from klondike_qt.engine.link_reader import read_link
from klondike_qt.engine.links import Link
from klondike_qt.engine.moves import Move
from klondike_qt.engine.position import IllegalMoveError, Position
from klondike_qt.engine.reading.problems import LinkError

__all__ = ["Card", "IllegalMoveError", "Link", "LinkError", "Move", "Position", "deal", "read_link"]
