"""Sentences about play: moves, refusals, rounds and links."""

from klondike_qt.engine import Card, Link, LinkError, Move, Position
from klondike_qt.engine.cards import Pile
from klondike_qt.game.events import Arrival, Refusal, Refused
from klondike_qt.game.rounds import Round, Step
from klondike_qt.ui.wording import names, translate


def card_move(before: Position, card: Card, to: Pile) -> str:
    """Such as "the 7 of clubs onto the 8 of hearts in column 3"."""
    under = before.cards(to)
    if to.is_foundation:
        text = translate("play", "the {card} to its foundation")
    elif under:
        text = translate("play", "the {card} onto the {under} in column {column}")
    else:
        text = translate("play", "the {card} to empty column {column}")
    under_name = names.card(under[-1]) if under else ""
    return text.format(card=names.card(card), under=under_name, column=to.place + 1)


def played(before: Position, move: Move) -> str:
    after = before.apply(move)
    if move.card is None:
        if not after.waste:
            return translate("play", "Turned the waste over")
        return translate("play", "Drew the {0}").format(names.card(after.waste[-1]))
    source = before.pile_of(move.card)
    if after.face_down != before.face_down:
        text = translate("play", "Moved {move}, turning up the {card}")
    elif source is Pile.WASTE and after.waste:
        text = translate("play", "Moved {move}, uncovering the {card}")
    else:
        text = translate("play", "Moved {move}")
    top = "".join(map(names.card, after.cards(source)[-1:]))
    return text.format(move=card_move(before, move.card, move.to), card=top)


def step(before: Position, step_: Step) -> str:
    if step_.finish:
        return translate("play", "Finished in %n more move(s)", None, len(step_.moves))
    first, followers = played(before, step_.moves[0]), len(step_.moves) - 1
    if not followers:
        return first
    return translate("play", "{0}. %n safe card(s) went home", None, followers).format(first)


def undone(position: Position, step_: Step) -> str:
    card = step_.moves[0].card
    if step_.finish:
        return translate("play", "Took back Finish")
    if card is None:
        return translate("play", "Took back a draw")
    move = card_move(position, card, step_.moves[0].to)
    return translate("play", "Took back {0}").format(move)


def selected(position: Position, card: Card | None) -> str:
    if card is None:
        return translate("play", "Nothing is picked up")
    more = len(position.run(card)) - 1
    if more:
        text = translate("play", "Picked up the {0} with %n card(s) on it", None, more)
    else:
        text = translate("play", "Picked up the {0}")
    return text.format(names.card(card))


def refusal(position: Position, event: Refused) -> str:
    why, move, card = event
    text = {
        Refusal.NO_MOVE: translate("play", "The {card} has no move"),
        Refusal.NO_OTHER_MOVE: translate("play", "The {card} has no other move"),
        Refusal.NOT_THERE: translate("play", "Only a king can go in an empty column"),
        Refusal.NOT_HOME: translate("play", "The {card} can’t go to its foundation yet"),
        Refusal.NOTHING_TO_DRAW: translate("play", "There are no cards left to draw"),
        Refusal.NOTHING_SAFE: translate("play", "No card is safe to send home"),
        Refusal.NOTHING_TO_UNDO: translate("play", "There is nothing to undo"),
        Refusal.NOTHING_TO_REDO: translate("play", "There is nothing to redo"),
        Refusal.NO_FINISH: translate("play", "Finish needs every card face up and within reach"),
        Refusal.WON: translate("play", "This round is won. N deals a new one"),
    }[why]
    under = position.cards(move.to)[-1:] if move and card else ()
    if card and position.pile_of(card).is_foundation and (move is None or move.to.is_foundation):
        if why in (Refusal.NOT_HOME, Refusal.NOT_THERE):
            text = translate("play", "The {card} is on its foundation already")
    elif move and card and move.to.is_foundation:
        return refusal(position, Refused(Refusal.NOT_HOME, card=card))
    elif move and card and not move.to.is_column:
        text = translate("play", "Cards can’t be put on the stock or the waste")
    elif under:
        text = translate("play", "The {card} can’t go on the {under}")
    return text.format(card=names.card(card) if card else "", under="".join(map(names.card, under)))


def arrival(how: Arrival, round_: Round) -> str:
    text = {
        Arrival.DEALT: translate("play", "Deal {deal}, draw {draw}"),
        Arrival.RESUMED: translate("play", "Back in deal {deal}. N deals a new one"),
        Arrival.RESTARTED: translate("play", "Deal {deal} from the start"),
        Arrival.BROUGHT_BACK: translate("play", "Deal {deal} is back, as you left it"),
        Arrival.PRACTICE: translate("play", "Practising deal {deal}. Your own round waits"),
    }[how]
    if round_.daily and how is Arrival.DEALT:
        text = translate("play", "The daily deal for {day}, draw {draw}")
    day = names.day(round_.daily.day) if round_.daily else ""
    return text.format(deal=round_.deal, draw=round_.draw, day=day)


def link_problem(error: LinkError) -> str:
    return translate("links", error.template).format(*error.values)


def challenge_message(link: Link, assisted: bool) -> str:
    assert link.challenge is not None
    text = translate(
        "play",
        "I won Klondike solitaire deal {deal} (draw {draw}) in {moves} and {time}. "
        "Can you beat that?",
    )
    if assisted:
        text += " " + translate("play", "(The game played some of my moves.)")
    moves, seconds = link.challenge
    text = text.format(
        deal=link.deal, draw=link.draw, moves=names.move_count(moves), time=names.duration(seconds)
    )
    return f"{text}\n{link}"
