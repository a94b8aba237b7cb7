"""Finish: winning by foundation moves and draws alone."""

from klondike_qt.engine.cards import DECK, Card
from klondike_qt.engine.moves import DRAW, Move, go_home
from klondike_qt.engine.position import Cards, Position
from klondike_qt.engine.stock import takes, talon

# The cards at home are a bit mask here, with each at `16 << card`. The four low bits stand for the
# bare foundations, so that `1 << card` is always whatever comes before the card in its suit.
_BARE = 0b1111
_ALL_HOME = (16 << 52) - 1


def finish_line(position: Position) -> tuple[Move, ...] | None:
    """The moves of Finish, low cards first, or None if it is not offered."""
    if any(position.face_down) or position.is_won:
        return None
    waiting = _waste_order(position)
    if waiting is None:
        return None
    line = []
    while not position.is_won:
        tops = [column[-1] for column in position.columns if column]
        if waiting and position.waste[-1:] == (waiting[-1],):
            tops.append(waiting[-1])
        ready = [card for card in tops if card.rank == position.foundations[card.suit] + 1]
        move = go_home(min(ready)) if ready else DRAW
        if waiting and move.card == waiting[-1]:
            waiting.pop()
        line.append(move)
        position = position.apply(move)
    return tuple(line)


def _waste_order(position: Position) -> list[Card] | None:
    """An order in which the stock and waste can go home, last card first.

    Sending a column card home never hurts, and nor does taking the nearest waste card in draw 1.
    In draw 3 it shifts the others, so the order is searched. The search needs no cap: each suit
    goes home in order, so at most 7 ** 4 sets of waste cards can be home.
    """
    failed = set()
    # Each column card waits for the one before it in its suit, and for the one lying on it.
    waits_for: dict[int, int] = {
        card: 1 << card | sum(16 << above for above in column[at + 1 : at + 2])
        for column in position.columns
        for at, card in enumerate(column)
    }
    low_first = sorted(waits_for.items())

    def settle(home: int) -> int:
        """Sends column cards home. Each waits only for lower ones, so one pass is enough."""
        for card, wanted in low_first:
            if home & wanted == wanted:
                home |= 16 << card
        return home

    def search(home: int, cards: Cards, drawn: int, recycles: int | None) -> list[Card] | None:
        if not cards:
            return [] if home == _ALL_HOME else None
        # With no limit, a waste of whole threes reaches just what an empty one does.
        in_step = drawn % position.draw == 0 or drawn == len(cards)
        key = home, 0 if in_step and recycles is None else drawn, recycles
        if key in failed:
            return None
        for index, _, left in takes(len(cards), drawn, position.draw, recycles):
            card = cards[index]
            if home >> card & 1:
                rest = cards[:index] + cards[index + 1 :]
                order = search(settle(home | 16 << card), rest, index, left)
                if order is not None:
                    return [*order, card]
                if position.draw == 1:
                    break
        failed.add(key)
        return None

    home = _BARE | sum(16 << card for card in DECK if card.rank <= position.foundations[card.suit])
    return search(settle(home), talon(position), len(position.waste), position.recycles_left)
