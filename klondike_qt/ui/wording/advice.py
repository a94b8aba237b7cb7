"""What the coach says."""

from typing import TYPE_CHECKING

from klondike_qt.engine import Position
from klondike_qt.engine.reasons import Reason, Why
from klondike_qt.engine.verdicts import Verdict
from klondike_qt.ui.wording import names, translate
from klondike_qt.ui.wording.sentences import card_move

if TYPE_CHECKING:
    from klondike_qt.analysis.hints import Hint
    from klondike_qt.analysis.losses import Loss


def hint(position: Position, hint_: "Hint", rank: int = 0) -> str:
    if hint_.move.card:
        text = translate("advice", "Move {move}: {why}.")
    elif position.stock:
        text = translate("advice", "Draw from the stock: {why}.")
    else:
        text = translate("advice", "Turn the waste over: {why}.")
    advice = _filled(text, position, hint_)
    if hint_.prospect is None:
        text = translate("advice", "Peeking at the hidden cards. {advice}")
    else:
        text = translate("advice", "Next best. {advice}") if rank else "{advice}"
    return text.format(advice=advice)


def auto_move(before: Position, hint_: "Hint") -> str:
    if hint_.move.card:
        text = translate("advice", "Moved {move}: {why}.")
    elif before.stock:
        text = translate("advice", "Drew from the stock: {why}.")
    else:
        text = translate("advice", "Turned the waste over: {why}.")
    return _filled(text, before, hint_)


def better(position: Position, hint_: "Hint") -> str:
    """What a review says should have been played."""
    if hint_.move.card:
        text = translate("advice", "It was better to move {move}: {why}.")
    elif position.stock:
        text = translate("advice", "It was better to draw: {why}.")
    else:
        text = translate("advice", "It was better to turn the waste over: {why}.")
    return _filled(text, position, hint_)


def _filled(text: str, position: Position, hint_: "Hint") -> str:
    card, to = hint_.move
    move = card and card_move(position, card, to)
    return text.format(move=move, why=_why(position, hint_.reason))


def _why(position: Position, reason: Reason) -> str:
    why, card, pile = reason
    if why is Why.REACHES and card is None:
        return translate("advice", "nothing else helps")
    if card in position.stock + position.waste[: -position.draw]:  # Out of sight, so not named.
        if why is Why.REACHES:
            return translate("advice", "leads to a card that plays")
        return translate("advice", "makes a place for a card still to be drawn")
    text = {
        Why.TURNS_UP: translate("advice", "turns up a card in column {column}"),
        Why.EMPTIES_COLUMN: translate("advice", "empties column {column} for a king"),
        Why.GOES_HOME: translate("advice", "one more card home"),
        Why.FREES: translate("advice", "frees {card:the}"),
        Why.MAKES_PLACE: translate("advice", "makes a place for {card:the}"),
        Why.FROM_WASTE: translate("advice", "brings a waste card into play"),
        Why.REACHES: translate("advice", "leads to {card:the}"),
        Why.PREPARES: translate("advice", "prepares a later move"),
    }[why]
    return text.format(card=names.card(card) if card else "", column=pile.place + 1 if pile else "")


def verdict(verdict_: Verdict) -> str:
    return {
        Verdict.WINNABLE: translate("advice", "Yes: this round can still be won."),
        Verdict.UNWINNABLE: translate("advice", "No: this round can no longer be won."),
        Verdict.UNKNOWN: translate("advice", "The solver could not tell if this round can be won."),
    }[verdict_]


def short_verdict(verdict_: Verdict | None) -> str:
    return {
        Verdict.WINNABLE: translate("advice", "Winnable"),
        Verdict.UNWINNABLE: translate("advice", "Not winnable"),
        Verdict.UNKNOWN: translate("advice", "Can’t tell"),
        None: translate("advice", "Checking…"),
    }[verdict_]


def never_winnable() -> str:
    return translate("advice", "This deal could never be won. No move of yours lost it.")


def loss(loss_: "Loss") -> str:
    card, to = loss_.move
    if not loss_.certain:
        text = translate("advice", "Move {number}, or a later one, lost the round.")
    elif card:
        text = translate("advice", "Move {number} lost the round: {move}.")
    else:
        text = translate("advice", "Move {number}, a draw, lost the round.")
    text = text.format(number=loss_.number, move=card and card_move(loss_.before, card, to))
    if loss_.certain and loss_.fair:
        text += " " + translate("advice", "Bad luck: you could not have known.")
    return text
