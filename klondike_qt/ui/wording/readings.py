"""The table, as the reading keys say it."""

from klondike_qt.engine import Position
from klondike_qt.engine.cards import COLUMNS, Pile
from klondike_qt.ui.wording import joined, names, stopped, translate


def pile(position: Position, pile_: Pile) -> str:
    """A column has every card, in the order that they were laid."""
    if not (pile_.is_column and position.cards(pile_)):
        return _brief(position, pile_)
    hidden = position.face_down[pile_.place]
    parts = [translate("names", "%n face down", "Cards", hidden)] if hidden else []
    parts += map(names.card, position.cards(pile_)[hidden:])
    return stopped(", ".join([names.pile(pile_), *parts]))


def table(position: Position) -> str:
    columns = (_brief(position, column) for column in COLUMNS)
    return joined(*columns, waste(position), foundations(position))


def waste(position: Position) -> str:
    return joined(_brief(position, Pile.WASTE), _brief(position, Pile.STOCK))


def foundations(position: Position) -> str:
    piles = (position.cards(each) for each in Pile if each.is_foundation)
    if tops := [names.card(cards[-1]) for cards in piles if cards]:
        return translate("readings", "Foundations: {cards}.").format(cards=", ".join(tops))
    return translate("readings", "The foundations are empty.")


def figures(position: Position, on_show: list[str]) -> str:
    home = translate("readings", "%n card(s) home", None, sum(position.foundations))
    hidden = translate("names", "%n face down", "Cards", sum(position.face_down))
    return joined(*map(stopped, [*on_show, f"{home}, {hidden}"]))


def _brief(position: Position, pile_: Pile) -> str:
    return stopped(names.pile_aloud(position, pile_, 0))
