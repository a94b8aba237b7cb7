"""What the coach says."""

from typing import TYPE_CHECKING

from klondike_qt.engine import Position
from klondike_qt.engine.verdicts import Verdict
from klondike_qt.ui.wording import joined, names, translate
from klondike_qt.ui.wording.sentences import card_move

if TYPE_CHECKING:
    from klondike_qt.analysis.hints import Hint
    from klondike_qt.analysis.losses import Loss
    from klondike_qt.analysis.reasons import Reason


def hint(position: Position, hint_: "Hint", rank: int = 0) -> str:
    if hint_.move.card:
        text = translate("advice", "Move {move}.")
    elif position.stock:
        text = translate("advice", "Draw from the stock.")
    else:
        text = translate("advice", "Turn the waste over.")
    advice = _filled(text, position, hint_)
    if hint_.prospect is None:
        text = translate("advice", "Peeking at the hidden cards. {advice}")
    else:
        text = translate("advice", "Next best. {advice}") if rank else "{advice}"
    lost = translate("advice", "The cards that you have seen show that this round can’t be won.")
    return joined(lost if hint_.is_lost and not rank else "", text.format(advice=advice))


def auto_move(before: Position, hint_: "Hint") -> str:
    if hint_.move.card:
        text = translate("advice", "Moved {move}.")
    elif before.stock:
        text = translate("advice", "Drew from the stock.")
    else:
        text = translate("advice", "Turned the waste over.")
    return _filled(text, before, hint_)


def better(position: Position, hint_: "Hint") -> str:
    """What a review says should have been played."""
    if hint_.move.card:
        text = translate("advice", "It was better to move {move}.")
    elif position.stock:
        text = translate("advice", "It was better to draw.")
    else:
        text = translate("advice", "It was better to turn the waste over.")
    return _filled(text, position, hint_)


def _filled(text: str, position: Position, hint_: "Hint") -> str:
    card, to = hint_.move
    return joined(text.format(move=card and card_move(position, card, to)), _why(hint_.reason))


def _why(reason: "Reason") -> str:
    from klondike_qt.analysis.reasons import Why  # Start-up does without it.

    why, card, pile = reason
    text = {
        Why.TURNS_UP: translate("advice", "This turns up a card in column {column}."),
        Why.DIGS_DEEPEST: translate("advice", "This turns up a card where the most lie face down."),
        Why.EMPTIES_COLUMN: translate("advice", "This empties column {column} for a waiting king."),
        Why.SAFE: translate("advice", "No column needs that card, so it is safe at home."),
        Why.GOES_HOME: translate("advice", "That is one more card home."),
        Why.LEADS_HOME: translate("advice", "Then {card:the} can follow it home."),
        Why.FREES: translate("advice", "This uncovers {card:the}."),
        Why.MAKES_PLACE: translate("advice", "This makes a place for {card:the}."),
        Why.SHIFTS_STOCK: translate(
            "advice", "This shifts the stock, so that {card:the} comes up in the next pass."
        ),
        Why.FROM_WASTE: translate("advice", "Take the card now, before a draw covers it."),
        Why.PREPARES: translate("advice", "This prepares a later move."),
        Why.REACHES: translate("advice", "The card to wait for is {card:the}."),
        Why.HOLDS_BACK: translate("advice", "{card:The} would play, but is better left for now."),
        Why.LOOKS: translate("advice", "See what the stock holds first: it will come round again."),
        Why.LOOKS_ON: "",  # It has been said once.
        Why.CAN_WAIT: translate("advice", "The moves on the table can wait until you see more."),
        Why.NOTHING_ELSE: translate("advice", "Nothing on the table helps."),
    }[why]
    if card is None and "{card" in text:  # A peek keeps the stock's cards to itself.
        return translate("advice", "This leads to a card that is still in the stock.")
    return text.format(card=card and names.card(card), column=pile and pile.place + 1)


def verdict(verdict_: Verdict) -> str:
    return {
        Verdict.WINNABLE: translate("advice", "Yes: this round can still be won."),
        Verdict.UNWINNABLE: translate("advice", "No: this round can no longer be won."),
        Verdict.UNKNOWN: translate("advice", "The solver could not tell if this round can be won."),
    }[verdict_]


def never_winnable() -> str:
    return translate("advice", "This deal could never be won. No move of yours lost it.")


def no_coach() -> str:
    return translate(
        "advice",
        "The coach’s files are missing or damaged, so it can give no hints or reviews. "
        "Installing the game again will mend that.",
    )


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
        text = joined(text, translate("advice", "Bad luck: you could not have known."))
    return text
