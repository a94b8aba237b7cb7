"""An answer to any of the command's questions, for a program and for a person."""

from collections.abc import Mapping
from typing import NamedTuple

from klondike_qt.engine.links import Link
from klondike_qt.engine.rules import CLASSIC, Rules
from klondike_qt.engine.tables import VARIANT_NAMES


class Answer(NamedTuple):
    link: Link
    fields: Mapping[str, object]  # What --json gives, besides the deal and its game.
    headline: str
    details: tuple[str, ...] = ()  # Lines that are left out in a range.

    def as_object(self) -> dict[str, object]:
        link = self.link
        game = {"variant": link.variant, **self._pass()}
        return {"deal": link.deal, "draw": link.draw, **self.fields, **game}

    def as_words(self, brief: bool) -> str:
        link = self.link
        parts = ["Table" if link.table else f"Deal {link.deal}"]
        if link.table or link.variant != CLASSIC:
            parts.append(VARIANT_NAMES[link.variant])
        parts.append(f"draw {link.draw}")
        parts += [f"pass {number}" for number in self._pass().values()]
        if link.moves:
            parts.append(f"after {counted(len(link.moves), 'move')}")
        details = () if brief else self.details
        return "\n  ".join((f"{', '.join(parts)}: {self.headline}", *details))

    def _pass(self) -> dict[str, int]:
        """The one that a table was read to be on, in a game that counts several."""
        table, limit = self.link.table, self.link.rules.passes or 1
        return {"pass": table.pass_number} if table and limit > 1 else {}


class NoAnswerError(Exception):
    """The question can't be put about this item. The message says why."""


def game_in_words(rules: Rules) -> str:
    return f"{VARIANT_NAMES[rules.variant]}, draw {rules.draw}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
