"""A pupil with no network, who looks first and then takes a stock card only for a plan."""

from collections.abc import Iterator

from klondike_qt.engine import Card, Move, Position
from klondike_qt.engine.cards import COLUMNS, KING, UNKNOWN
from klondike_qt.engine.moves import DRAW, go_home
from klondike_qt.engine.places import is_safe
from klondike_qt.engine.stock import takes, talon

Line = tuple[Move, ...]


def plan(view: Position, most: int) -> Line:
    """The shortest way to turn up a card in `most` card moves, deepest column first."""
    if view.recycles_left is None and UNKNOWN in view.stock:
        return (DRAW,)
    for card in (card for column in view.columns for card in column[-1:]):
        if is_safe(view, card):
            return (go_home(card),)
    layer: dict[Position, Line] = {view: ()}
    for _ in range(most if any(view.face_down) else 0):
        earlier, layer = layer, {}
        for table, line in earlier.items():
            for leg in legs(table, bring_down=most > 2):
                layer.setdefault(_after(table, leg), (*line, leg[-1]))
        if turned := [table for table in layer if table.face_down != view.face_down]:
            deepest = max(turned, key=lambda table: _depth_turned(view, table))
            return tuple(_with_draws(view, layer[deepest]))
    return _with_no_plan(view)


def legs(view: Position, bring_down: bool = False) -> Iterator[Line]:
    """Each card move, with the draws that it takes. A run is split only to send a card home."""
    for pile, column, down in zip(COLUMNS, view.columns, view.face_down, strict=True):
        if column and _goes_home(view, column[-1]):
            yield (go_home(column[-1]),)
        for at in range(down, len(column)):
            if _goes_home(view, column[at - 1]) if at > down else down or column[0].rank < KING:
                yield from ((move,) for move in _builds(view, column[at]) if move.to is not pile)
    cards = talon(view)
    for at, draws, _ in takes(len(cards), len(view.waste), view.draw, view.recycles_left):
        if UNKNOWN in cards[: at + 1] or (UNKNOWN in cards and at + 1 < len(view.waste)):
            break
        homes = [go_home(cards[at])] * _goes_home(view, cards[at])
        yield from ((DRAW,) * draws + (move,) for move in (*homes, *_builds(view, cards[at])))
    for suit, height in enumerate(view.foundations):
        if bring_down and height > 2:
            yield from ((move,) for move in _builds(view, Card.of(height, suit)))


def _with_no_plan(view: Position) -> Line:
    """A low card home, a space, the last stock card that builds, and only then a card home."""
    cards = talon(view)
    if view.recycles_left is not None:  # Passes are dear, so it takes cards as they come.
        lines = (way for way in legs(view) if way[-1].to.is_foundation or way[-1].card in cards)
        return min(lines, key=len, default=(DRAW,) * (UNKNOWN in view.stock))

    def worth(line: Line) -> tuple[int, ...]:
        card, to = line[-1]
        place = cards.index(card) + 1 if card in cards else 0  # The last shifts the least.
        is_low = to.is_foundation and card is not None and card.rank <= min(view.foundations) + 2
        clears = to.is_column and any(column[:1] == (card,) for column in view.columns)
        return is_low, clears, to.is_column and place, not place, to.is_foundation, place

    return max(legs(view), key=worth, default=())


def _after(view: Position, leg: Line) -> Position:
    """Without making each draw. Where the waste's place changes nothing, it is turned back."""
    if view.recycles_left is not None:
        return view.after(leg)
    cards, card = talon(view), leg[-1].card
    if card is None or card not in cards:
        return view.apply(leg[-1])
    at = cards.index(card)
    view = view._replace(waste=cards[: at + 1], stock=cards[:at:-1]).apply(leg[-1])
    return view._replace(waste=(), stock=talon(view)[::-1]) if view.draw == 1 else view


def _with_draws(view: Position, line: Line) -> Iterator[Move]:
    for move in line:
        while not view.allows(move):
            yield DRAW
            view = view.apply(DRAW)
        yield move
        view = view.apply(move)


def _builds(view: Position, card: Card) -> Iterator[Move]:
    """The first place only: two that take the same card are all but alike."""
    for to, column in zip(COLUMNS, view.columns, strict=True):
        if card.fits_on(column[-1]) if column else card.rank == KING:
            yield Move(card, to)
            return


def _goes_home(view: Position, card: Card) -> bool:
    return card.rank == view.foundations[card.suit] + 1


def _depth_turned(before: Position, after: Position) -> int:
    return max(a for a, b in zip(before.face_down, after.face_down, strict=True) if a != b)
