"""What klondike-solve is asked about: a position or a run of deals, or why it can't be read."""

from collections.abc import Iterator
from typing import NamedTuple

from klondike_qt.engine import Link

_EXCERPT = 60


class Item(NamedTuple):
    """One position, or a run of deals that begins with it."""

    name: str
    first: Link
    size: int = 1
    is_range: bool = False

    def links(self) -> Iterator[Link]:
        yield self.first
        for offset in range(1, self.size):
            yield self.first._replace(deal=(self.first.deal or 0) + offset)


class Remark(NamedTuple):
    """For standard error: why an item is bad, or how a doubtful one was read."""

    name: str
    text: str
    is_complaint: bool = True

    def __str__(self) -> str:
        name = self.name.strip()
        return f"{name[:_EXCERPT] + '...' if len(name) > _EXCERPT else name!r}: {self.text}"


Entry = Item | Remark


def failure(name: str, error: Exception) -> Remark:
    """For a fault of the program's own, which must not cost the rest of a list."""
    return Remark(name, f"The program failed on this: {error!r}")
