"""The phrases that the review, the puzzles and the tutor share: figures, and moves as choices."""

from collections.abc import Sequence

from klondike_qt.engine import Move, Position
from klondike_qt.engine.verdicts import Prospect
from klondike_qt.ui.wording import names, sentences, translate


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


def played(view: Position, move: Move) -> str:
    if move.card:
        text = translate("Review", "You moved {move}.")
        return text.format(move=sentences.card_move(view, move.card, move.to))
    if view.stock:
        return translate("Review", "You drew from the stock.")
    return translate("Review", "You turned the waste over.")


def aim(line: Sequence[Move]) -> Move:
    """A line's first move, or the one that its draws are for."""
    return next((move for move in line if move.card), line[0])


def course(view: Position, line: Sequence[Move]) -> str:
    if not line:
        return translate("Review", "Stop here")
    card, to = aim(line)
    if card is None:
        if view.stock:
            return translate("Review", "Draw from the stock")
        return translate("Review", "Turn the waste over")
    text = translate("Review", "Draw on, then move {move}")
    if line[0].card:
        text = translate("Review", "Move {move}", "An order: {move} is a card and its place")
    return text.format(move=sentences.card_move(view, card, to))
