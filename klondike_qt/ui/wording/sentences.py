"""Sentences about moves, made and refused."""

from klondike_qt.engine import Card, LinkError, Move, Position
from klondike_qt.engine.cards import COLUMNS, DECK, Pile
from klondike_qt.engine.moves import go_home
from klondike_qt.game.entries import Step
from klondike_qt.game.events import Refusal, Refused
from klondike_qt.ui.wording import joined, names, translate


def card_move(before: Position, card: Card, to: Pile) -> str:
    """Such as "the 7 of clubs onto the 8 of hearts in column 3". It is a sentence's {move}."""
    under = before.cards(to)
    if to.is_foundation:
        text = translate("play", "{card:the} to its foundation")
    elif under:
        text = translate("play", "{card:the} onto {under:the} in column {column}")
    else:
        text = translate("play", "{card:the} to empty column {column}")
    return text.format(card=names.card(card), under=_top(before, to), column=to.place + 1)


def played(before: Position, move: Move) -> str:
    after = before.apply(move)
    if move.card is None:
        if after.waste:
            return _drew(after.waste[len(before.waste) :])
        if after.rules.passes is None:
            return translate("play", "Turned the waste over.")
        text = translate("play", "Turned the waste over, for pass {number} of {passes}.")
        return text.format(number=after.pass_number, passes=after.rules.passes)
    source = before.pile_of(move.card)
    if after.face_down != before.face_down:
        text = translate("play", "Moved {move}, turning up {card:the}.")
    elif source is Pile.WASTE and after.waste:
        text = translate("play", "Moved {move}, uncovering {card:the}.")
    else:
        text = translate("play", "Moved {move}.")
    return text.format(move=card_move(before, move.card, move.to), card=_top(after, source))


def _drew(cards: tuple[Card, ...]) -> str:
    text = (
        translate("play", "Drew {0:the}."),
        translate("play", "Drew {0:the}, over {1:the}."),
        translate("play", "Drew {0:the}, over {1:the} and {2:the}."),
    )[len(cards) - 1]
    return text.format(*map(names.card, reversed(cards)))


def step(before: Position, step_: Step) -> str:
    if step_.finish:
        return translate("play", "Finished in %n more move(s).", None, len(step_.moves))
    first, followers = played(before, step_.moves[0]), len(step_.moves) - 1
    if not followers:
        return first
    return joined(first, translate("play", "%n safe card(s) went home.", None, followers))


def points_lost(move: Move, points: int) -> str:
    if move.card is None:
        return translate("play", "Turning the waste over cost %n point(s).", None, points)
    return translate("play", "Bringing a card back down cost %n point(s).", None, points)


def undone(position: Position, step_: Step) -> str:
    card, to = step_.moves[0]
    if step_.finish:
        return translate("play", "Took back Finish.")
    if card is None:
        return translate("play", "Took back a draw.")
    return translate("play", "Took back a move: {move}.").format(move=card_move(position, card, to))


def selected(position: Position, card: Card | None) -> str:
    if card is None:
        return translate("play", "Nothing is picked up.")
    if more := len(position.run(card)) - 1:
        text = translate("play", "Picked up {card:the} with %n card(s) on it.", None, more)
    else:
        text = translate("play", "Picked up {card:the}.")
    return text.format(card=names.card(card))


def refusal(position: Position, event: Refused) -> str:
    why, move, card = event
    text = {
        Refusal.NO_MOVE: translate("play", "{card:The} has no move."),
        Refusal.NO_OTHER_MOVE: translate("play", "{card:The} has no other move."),
        Refusal.NOT_THERE: translate("play", "Only a king can go in an empty column."),
        Refusal.NOT_HOME: translate("play", "{card:The} can’t go to its foundation yet."),
        Refusal.NOTHING_TO_DRAW: translate("play", "There are no cards left to draw."),
        Refusal.NOTHING_SAFE: translate("play", "No card is safe to send home."),
        Refusal.NOTHING_TO_UNDO: translate("play", "There is nothing to undo."),
        Refusal.NOTHING_TO_REDO: translate("play", "There is nothing to redo."),
        Refusal.NO_FINISH: translate("play", "Finish needs every card face up and within reach."),
        Refusal.WON: translate("play", "This round is won."),
    }[why]
    if why is Refusal.NOTHING_SAFE:
        return joined(text, _why_unsafe(position))
    under = _top(position, move.to) if move and card else None
    if why is Refusal.NOTHING_TO_DRAW and position.waste:
        text = translate("play", "That was the last pass through the stock.")
    elif card and position.pile_of(card).is_foundation and (move is None or move.to.is_foundation):
        if why in (Refusal.NOT_HOME, Refusal.NOT_THERE):
            text = translate("play", "{card:The} is on its foundation already.")
    elif move and card and move.to.is_foundation:
        return refusal(position, Refused(Refusal.NOT_HOME, card=card))
    elif move and card and not move.to.is_column:
        text = translate("play", "Cards can’t be put on the stock or the waste.")
    elif under:
        text = translate("play", "{card:The} can’t go on {under:the}.")
    return text.format(card=card and names.card(card), under=under)


def _why_unsafe(position: Position) -> str:
    """Of the lowest card that could go home, if any could."""
    tops = (card for pile in (Pile.WASTE, *COLUMNS) for card in position.cards(pile)[-1:])
    card = min((card for card in tops if position.allows(go_home(card))), default=None)
    if card is None:
        return ""
    if position.draw == 3 and card in position.waste:
        text = translate("play", "{card:The} could go, but that would shift the stock’s threes.")
        return text.format(card=names.card(card))
    lower = (other for other in DECK if other.rank == card.rank - 1 and other.is_red != card.is_red)
    needy = next(other for other in lower if position.foundations[other.suit] < other.rank)
    text = translate("play", "{card:The} could go, but {other:the} may need to lie on it.")
    return text.format(card=names.card(card), other=names.card(needy))


def link_problem(error: LinkError) -> str:
    return translate("links", error.template).format(*error.values)


def _top(position: Position, pile: Pile) -> str | None:
    cards = position.cards(pile)
    return names.card(cards[-1]) if cards else None
