"""Claims about what a line achieves."""

from collections.abc import Callable
from itertools import combinations, groupby

from claims.replay import Checks, Scene, Turn, card_moves, drawn_to, played_on
from klondike_qt.analysis import templates as say


def _then(test: Callable[[Turn, Turn], object]) -> Callable[[Scene], bool]:
    """Whether it holds of the card's first move, and the other's first, which comes later."""
    return lambda s: any(
        (first.move.card, then.move.card) == (s.card, s.other) and test(first, then)
        for first, then in combinations(_first_moves(s.line), 2)
    )


def _first_moves(line: list[Turn]) -> list[Turn]:
    """A card that moves twice running is still on its way."""
    first: dict[object, list[Turn]] = {}
    for card, turns in groupby((t for t in line if t.move.card), key=lambda t: t.move.card):
        first.setdefault(card, list(turns))
    return [turn for turns in first.values() for turn in turns]


def _bared(turn: Turn) -> object:
    assert turn.move.card
    return next(reversed(turn.after.cards(turn.before.pile_of(turn.move.card))), None)


def _is_built_on(first: Turn, then: Turn) -> bool:
    return first.move.to.is_column and then.onto == first.move.card


def _brings_up(first: Turn, then: Turn) -> bool:
    assert then.move.card
    return not drawn_to(first.before, then.move.card) and bool(
        drawn_to(first.after, then.move.card)
    )


def _empties(first: Turn, then: Turn) -> bool:
    emptied = first.before.cards(then.move.to) and not first.after.cards(then.move.to)
    return bool(emptied) and then.fills_space


def _digs(s: Scene) -> bool:
    """Whether the line ends as the other card turns one up, in the column that is named."""
    if not s.line or not s.line[-1].turns_up or any(turn.turns_up for turn in s.line[:-1]):
        return False
    return s.line[-1].move.card == s.other and s.view.pile_of(s.other) is s.column


def _leads_on(s: Scene) -> bool:
    """Whether it digs, and would not without the card's move."""
    turns = card_moves(s.line)
    for left_out in (turn for turn in turns if turn.move.card == s.card):
        rest = [turn for turn in turns if turn is not left_out]
        if all(table.face_down == s.view.face_down for table, *_ in played_on(s.view, rest)):
            return _digs(s)
    return False


def _waits(s: Scene) -> bool:
    first = next((turn for turn in s.line if turn.move.card), None)
    return bool(
        first and first is not s.line[0] and first.before.waste[-1] == first.move.card == s.card
    )


def _later(s: Scene) -> bool:
    cards = [turn.move.card for turn in s.line]
    return s.card in cards and s.other in cards[: cards.index(s.card)]


def _turns_up(s: Scene) -> bool:
    ends = [turn for turn in s.line[-1:] if turn.move.card == s.card and turn.turns_up]
    return bool(ends and s.moves) and s.view.pile_of(s.card) is s.column


CHECKS: Checks = {
    say.WAIT: _waits,
    say.MAKES_PLACE: _then(_is_built_on),
    say.PLACE_TO_DIG: lambda s: _then(_is_built_on)(s) and _digs(s),
    say.BRINGS_DOWN: _then(
        lambda a, b: _is_built_on(a, b) and a.after.cards_home < a.before.cards_home
    ),
    say.CLEARS_PLACE: _then(lambda a, b: b.onto and b.onto == _bared(a)),
    say.FREES: _then(lambda a, b: b.goes_home and b.move.card == _bared(a)),
    say.EMPTIES: _then(_empties),
    say.LEADS_HOME: _then(
        lambda a, b: (
            a.goes_home and b.before.cards(b.move.to)[-1:] == (a.move.card,) and b.goes_home
        )
    ),
    say.UNCOVERS: _then(lambda a, b: _brings_up(a, b) and b.move.card == _bared(a)),
    say.SHIFTS: _then(lambda a, b: _brings_up(a, b) and a.move.card in a.before.waste),
    say.TURNS_UP: _turns_up,
    say.LEADS_ON: _leads_on,
    say.STARTS: _leads_on,
    say.BETTER_PLAN: lambda s: _digs(s) and any(turn.move.card == s.card for turn in s.line),
    say.AFTERWARDS: lambda s: _digs(s) and s.line[1:],
    say.LATER: _later,
    say.WINS: lambda s: s.line and s.line[-1].after.is_won,
}
