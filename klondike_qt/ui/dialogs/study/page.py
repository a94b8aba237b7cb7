"""A page of words, and the phrases that pages share."""

from collections.abc import Sequence
from typing import NamedTuple

from klondike_qt.engine.verdicts import Prospect
from klondike_qt.ui.dialogs.parts.badges import Badge
from klondike_qt.ui.dialogs.parts.figures import named
from klondike_qt.ui.theme import Role
from klondike_qt.ui.wording import names, translate


class Line(NamedTuple):
    text: str
    role: Role | None = None
    figure: str = ""
    bar: float | None = None  # The figure as a length, from 0 to 1.

    def __str__(self) -> str:
        return named(self.text, self.figure) if self.figure else self.text


class Page(NamedTuple):
    title: str
    lines: Sequence[Line] = ()  # One with no text is left out.
    badge: Badge | None = None

    def __str__(self) -> str:
        return "\n".join(filter(None, (self.title, *map(str, self.lines))))


def measure(for_money: bool) -> str:
    if for_money:
        return translate("Review", "Expected money")
    return translate("Review", "Chance of winning")


def figure(prospect: Prospect) -> str:
    if prospect.money is None:
        return names.percent(prospect.chance)
    return names.money(prospect.money)


def amount(value: float, for_money: bool) -> str:
    if for_money:
        return names.money(value)
    #: Every {amount} outside Vegas: from 60% to 50% is 10. It is always the object of a verb.
    return translate("Review", "%n point(s) of chance", None, round(value))


def dotted(*facts: str) -> str:
    return " · ".join(filter(None, facts))
