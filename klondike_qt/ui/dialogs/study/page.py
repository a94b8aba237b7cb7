"""A page of words."""

from collections.abc import Sequence
from typing import NamedTuple

from klondike_qt.ui.dialogs.parts.badges import Badge
from klondike_qt.ui.dialogs.parts.figures import named
from klondike_qt.ui.theme import Role


class Line(NamedTuple):
    text: str
    role: Role | None = None
    figure: str = ""
    bar: float | None = None  # The figure as a length, from 0 to 1.
    leads_on: bool = False  # It is a button.

    def __str__(self) -> str:
        return named(self.text, self.figure) if self.figure else self.text


class Page(NamedTuple):
    title: str
    lines: Sequence[Line] = ()  # One with no text is left out.
    badge: Badge | None = None

    def __str__(self) -> str:
        return "\n".join(filter(None, (self.title, *map(str, self.lines))))
