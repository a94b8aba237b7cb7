"""What klondike-solve is asked about: numbers, ranges and links."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from klondike_qt.engine import Link, read_link

_RANGE = re.compile(r"\s*(\d[\d,_]*)\s*[-–]\s*(\d[\d,_]*)\s*")


class Item(NamedTuple):
    """One position, or a run of deals that begins with it."""

    first: Link
    size: int = 1
    is_range: bool = False

    def links(self) -> Iterator[Link]:
        for offset in range(self.size):
            yield self.first._replace(deal=self.first.deal + offset)


def read_item(text: str, draw: int) -> Item:
    """Raises ValueError, with the reason in words."""
    ends = _RANGE.fullmatch(text)
    if not ends:
        return Item(read_link(text, draw))
    first, last = (read_link(end, draw) for end in ends.groups())
    if first.deal > last.deal:
        raise ValueError(f"A range runs upwards: try {last.deal}-{first.deal}.")
    return Item(first, last.deal - first.deal + 1, is_range=True)
