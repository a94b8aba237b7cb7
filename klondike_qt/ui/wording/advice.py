"""What the coach says."""

from klondike_qt.engine import Move, Position
from klondike_qt.engine.reasons import Reason, Why
from klondike_qt.game.events import Outlook, Rewound
from klondike_qt.ui.wording import names, translate
from klondike_qt.ui.wording.sentences import card_move, played


def hint(position: Position, move: Move, reason: Reason) -> str:
    if move.card:
        what = translate("advice", "Move {0}").format(card_move(position, move.card, move.to))
    elif position.stock:
        what = translate("advice", "Draw from the stock")
    else:
        what = translate("advice", "Turn the waste over")
    return translate("advice", "{what}: {why}").format(what=what, why=_why(position, reason))


def auto_move(before: Position, move: Move, reason: Reason) -> str:
    if move.card:
        what = translate("advice", "Moved {0}").format(card_move(before, move.card, move.to))
    else:
        what = played(before, move)
    return translate("advice", "{what}: {why}").format(what=what, why=_why(before, reason))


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
        Why.FREES: translate("advice", "frees the {card}"),
        Why.MAKES_PLACE: translate("advice", "makes a place for the {card}"),
        Why.FROM_WASTE: translate("advice", "brings a waste card into play"),
        Why.REACHES: translate("advice", "leads to the {card}"),
        Why.PREPARES: translate("advice", "prepares a later move"),
    }[why]
    return text.format(card=names.card(card) if card else "", column=pile.place + 1 if pile else "")


def verdict(outlook: Outlook) -> str:
    return {
        Outlook.WINNABLE: translate("advice", "This round can still be won"),
        Outlook.LOST: translate("advice", "This round can no longer be won"),
        Outlook.UNKNOWN: translate("advice", "The solver could not tell if this round can be won"),
    }[outlook]


def short_verdict(outlook: Outlook | None) -> str:
    return {
        Outlook.WINNABLE: translate("advice", "Winnable"),
        Outlook.LOST: translate("advice", "Not winnable"),
        Outlook.UNKNOWN: translate("advice", "Can’t tell"),
        None: translate("advice", "Checking…"),
    }[outlook]


def rewound(event: Rewound) -> str:
    number, before, (card, to), certain = event
    move = card_move(before, card, to) if card else translate("advice", "a draw")
    if certain:
        text = translate("advice", "Winnable again. Move {number} lost the round: {move}")
    else:
        text = translate("advice", "Winnable again. Move {number} ({move}) or a later one lost it")
    return text.format(number=number, move=move)
