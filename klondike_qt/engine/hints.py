"""The plain hint: sound play with no knowledge of the face-down column cards."""

from klondike_qt.engine.cards import Card
from klondike_qt.engine.dead_ends import search_for_progress
from klondike_qt.engine.finish import finish_line
from klondike_qt.engine.moves import DRAW, Move, go_home
from klondike_qt.engine.outline import BIT, Outline, covers, real_moves, spent, steps
from klondike_qt.engine.places import is_safe
from klondike_qt.engine.plans import cost, plan
from klondike_qt.engine.position import Position
from klondike_qt.engine.progress import makes_progress

Line = tuple[Move, ...]


class Hinter:
    """Gives hints. Every line ends in progress and is kept until then, so hints cannot loop."""

    def __init__(self) -> None:
        self._kept: dict[tuple[Position, int], Line] = {}

    def hint(self, position: Position, most_home: int) -> Line:
        """The line in mind, whose first move is the hint. Empty at a dead end or a win.

        >>> from klondike_qt.engine import deal
        >>> Hinter().hint(deal(617, draw=3), most_home=0)[0]
        AHF
        """
        most_home = max(most_home, position.cards_home)
        if (position, most_home) not in self._kept:
            self._keep(position, most_home, _choose(position, most_home))
        line = self._kept[position, most_home]
        if line[:1] == (DRAW,) and _should_take_in_passing(position):
            return (go_home(position.waste[-1]),)
        return line

    def _keep(self, position: Position, most_home: int, line: Line) -> None:
        self._kept = {(position, most_home): line}
        for at, move in enumerate(line[:-1], start=1):
            before, position = position, position.apply(move)
            if makes_progress(before, position, most_home):
                most_home = position.cards_home
            self._kept[position, most_home] = line[at:]


def _choose(position: Position, most_home: int) -> Line:
    return (
        finish_line(position)
        or _turn_up(position)
        or _send_home(position, most_home)
        or real_moves(position, plan(position))
        or _any_progress(position, most_home)
    )


def _turn_up(position: Position) -> Line:
    """One move that turns up a card, from the longest pile."""
    covering = covers(position)
    lines = [
        (-covering[step.card], cost(step), line)
        for step in steps(Outline.of(position), position.draw)
        if step.card in covering and len(line := real_moves(position, [step])) == 1
    ]
    return min(lines)[2] if lines else ()


def _send_home(position: Position, most_home: int) -> Line:
    if position.cards_home < most_home:
        return ()  # It would be no progress.
    tops = (card for pile in (position.waste, *position.columns) for card in pile[-1:])
    safe = [card for card in tops if is_safe(position, card) and _is_spent(position, card)]
    return (go_home(min(safe)),) if safe else ()


def _any_progress(position: Position, most_home: int) -> Line:
    """The least harmful of the shortest ways on. Uncapped: only a real dead end has no hint."""
    for ways in search_for_progress(position, most_home):
        if ways:
            return real_moves(position, min(ways, key=lambda way: cost(way[-1])))
    return ()


def _should_take_in_passing(position: Position) -> bool:
    """Whether to send the waste's top card home, rather than draw past it."""
    if not position.waste:
        return False
    card = position.waste[-1]
    if not position.allows(go_home(card)) or not _is_spent(position, card):
        return False
    if position.draw == 1:
        return True
    # In draw 3, taking it may shift a wanted card out of reach.
    after = position.apply(go_home(card))
    return bool(plan(after) if any(after.face_down) else finish_line(after))


def _is_spent(position: Position, card: Card) -> bool:
    return bool(BIT[card] & spent(Outline.of(position).home))
