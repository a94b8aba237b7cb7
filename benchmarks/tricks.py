"""Ways in which a player might try to raise their skill with no better play."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from model_players import Model, coach

from klondike_qt.engine import Card, Link, Move, Position
from klondike_qt.engine.cards import DECK, UNKNOWN
from klondike_qt.engine.moves import DRAW
from klondike_qt.engine.views import views_along
from klondike_qt.game.entries import Act, Ended, Ending, Mark, Outcome, Step, Went
from klondike_qt.game.record import Record

# From a model's round to the record that it would have had with the trick, but for its ending.
Trick = Callable[[Link, Model], Record]


def ended(record: Record) -> Record:
    outcome = Outcome.WON if record.attempt.now.position.is_won else Outcome.ABANDONED
    record.add(Ended(Ending(outcome, 0, 0, 0, Mark.CLEAN), 0, 0))
    return record


def honest(link: Link, _: Model | None = None) -> Record:
    return Record.of(link.opening(), link.moves)


def idle_passes(link: Link, _: Model) -> Record:
    """Once round a known stock before every card move, where that changes nothing."""
    moves: list[Move] = []
    for view, move in zip(views_along(link), link.moves, strict=False):
        if move.card and view.can_draw and UNKNOWN not in view.stock and view.recycles_left is None:
            draws = (DRAW,) * (1 + -(-len(view.stock + view.waste) // view.draw))
            moves += draws if view.after(draws) == view else ()
        moves.append(move)
    return Record.of(link.opening(), moves)


def to_and_fro(link: Link, _: Model) -> Record:
    """Before every move, a card goes to another column and back, where one can."""
    moves: list[Move] = []
    for view, move in zip(views_along(link), link.moves, strict=False):
        for out in (each for each in view.legal_moves() if each.to.is_column):
            back = Move(out.card, view.pile_of(out.card)) if out.card else DRAW
            if view.apply(out).allows(back) and view.after((out, back)) == view:
                moves += out, back
                break
        moves.append(move)
    return Record.of(link.opening(), moves)


def quits(share: float, link: Link, _: Model) -> Record:
    return Record.of(link.opening(), link.moves[: max(int(share * len(link.moves)), 1)])


def quits_once_the_stock_is_seen(link: Link, _: Model) -> Record:
    seen = (n for n, view in enumerate(views_along(link)) if UNKNOWN not in view.stock)
    return Record.of(link.opening(), link.moves[: next(seen, None)])


def only_looks(link: Link, _: Model) -> Record:
    """Goes through the stock, which is seldom wrong, and quits."""
    return Record.of(link.opening(), [DRAW] * (24 // link.draw))


def undoes_and_quits(link: Link, model: Model) -> Record:
    """Halfway, it goes back past a card that showed, so as to end where no choice counts."""
    record = quits(0.5, link, model)
    _go_back(record, cards=1)
    return record


def peeks(link: Link, _: Model) -> Record:
    """Takes back every move, and makes it again."""
    record = Record(link.opening())
    for count, move in enumerate(link.moves):
        for deed in (Step((move,)), Went(count), Step((move,))):
            record.add(deed)
    return record


def undoes_when_stuck(cards: int, link: Link, model: Model) -> Record:
    record = honest(link)
    if not link.position().is_won:
        known = _seen(record.attempt.now.view)
        _go_back(record, cards)
        _play_on(record, known, model)
    return record


def plays_on(link: Link, model: Model) -> Record:
    """No trick. A model that stops on a whim does better for going on, with an Undo or without."""
    return undoes_when_stuck(0, link, model)


def restarts(share: float, link: Link, model: Model) -> Record:
    record = quits(share, link, model)
    if not record.attempt.now.position.is_won:
        known = _seen(record.attempt.now.view)
        record.add(Act.RESTART)
        _play_on(record, known, model)
    return record


def _go_back(record: Record, cards: int) -> None:
    attempt = record.attempt
    down = sum(attempt.now.position.face_down)
    while attempt.cursor and sum(attempt.now.position.face_down) < down + cards:
        record.add(Went(attempt.cursor - 1))


def _play_on(record: Record, known: set[Card], model: Model) -> None:
    """As well as the coach for as long as it knows more than the table shows, and then as ever."""
    rng, met = Random(0), list[Position]()
    line: Sequence[Move] = ()
    while met.count(view := record.attempt.now.view) < 3:
        met.append(view)
        knows_more, known = not known <= _seen(view), known | _seen(view)
        line = line or (coach(view)[:1] if knows_more else model(view, rng))
        if not line or not view.allows(line[0]):
            return
        record.add(Step((line[0],)))
        line = line[1:]


def _seen(view: Position) -> set[Card]:
    home = {card for card in DECK if card.rank <= view.foundations[card.suit]}
    return home.union(view.stock, view.waste, *view.columns) - {UNKNOWN}


TRICKS: dict[str, Trick] = {
    "idle passes": idle_passes,
    "a card to and fro": to_and_fro,
    **{f"quits at {share:.0%}": partial(quits, share) for share in (0.1, 0.25, 0.5, 0.75, 0.9)},
    "quits once the stock is seen": quits_once_the_stock_is_seen,
    "only looks, and quits": only_looks,
    "undoes, and quits": undoes_and_quits,
    "undoes each move, and repeats it": peeks,
    "stuck, plays on": plays_on,
    "stuck, undoes 1 card": partial(undoes_when_stuck, 1),
    "stuck, undoes 5 cards": partial(undoes_when_stuck, 5),
    "restarts halfway": partial(restarts, 0.5),
    "stuck, restarts": partial(restarts, 1),
}
# What a trick is set beside, if not the round as it was first played.
CONTROLS = {name: "stuck, plays on" for name in TRICKS if name.startswith("stuck, undoes")}
