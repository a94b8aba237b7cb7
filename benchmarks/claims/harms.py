"""Claims about what a move spoils."""

from collections.abc import Callable

from claims.replay import (
    Checks,
    Scene,
    Turn,
    card_moves,
    children,
    covered,
    drawing,
    drawn_to,
    is_home,
    is_seen,
    kings_without_a_column,
    moves_of,
    needs_a_place,
    played_on,
)
from klondike_qt.analysis import templates as say
from klondike_qt.engine import Card
from klondike_qt.engine.cards import COLUMNS
from klondike_qt.engine.moves import DRAW


def _would(test: Callable[[Scene, Turn], object]) -> Callable[[Scene], bool]:
    return lambda s: any(test(s, turn) for turn in s.faulted)


def _takes_place(s: Scene, turn: Turn) -> bool:
    return bool(turn.onto and s.other in children(turn.onto)) and needs_a_place(turn.after, s.other)


def _hidden_child_needs(s: Scene, turn: Turn, parent: Card) -> bool:
    return any(not is_seen(s.view, c) and needs_a_place(turn.after, c) for c in children(parent))


def _kings_left_out(turn: Turn) -> list[Card]:
    is_last = turn.fills_space and turn.before.columns.count(()) == 1
    return kings_without_a_column(turn.after) if is_last else []


def _wrong_colour(s: Scene, turn: Turn) -> bool:
    is_its_queen = s.other.rank == 12 and s.other.is_red == s.card.is_red
    return bool(_kings_left_out(turn)) and is_its_queen and needs_a_place(turn.after, s.other)


def _no_king(s: Scene, turn: Turn) -> bool:
    kings = kings_without_a_column(turn.after)
    is_ready = any(moves_of(table, king) for table in drawing(turn.after) for king in kings)
    return turn.after.columns.count(()) > s.view.columns.count(()) and not is_ready


def _idle(s: Scene, turn: Turn) -> bool:
    bases = (card for pile in COLUMNS for card in turn.after.movable(pile)[:1])
    is_wanted = any(way.onto == s.card for base in bases for way in moves_of(turn.after, base))
    return s.card in s.view.waste and turn.move.to.is_column and not is_wanted


def _covers(s: Scene, turn: Turn) -> bool:
    tables = s.view, *(each.after for each in s.line)
    is_due = any(table.foundations[s.other.suit] >= s.other.rank - 1 for table in tables)
    return turn.onto == s.other and is_due


def _buries(s: Scene, turn: Turn) -> bool:
    comes_down = any(t.move.card == s.other and is_home(t.before, s.other) for t in s.line)
    return comes_down and turn.after.cards(turn.move.to)[-2:] == (s.other, s.card)


def _shifts_away(s: Scene, turn: Turn) -> bool:
    is_lost = drawn_to(s.view, s.other) and not drawn_to(turn.after, s.other)
    return s.card in s.view.waste and s.other != s.card and bool(is_lost)


def _shifts_plan(s: Scene, turn: Turn) -> bool:
    """The line's cards all play after the move, until the other one is out of reach."""
    if drawn_to(turn.after, s.other):
        return False
    turns = [each for each in card_moves(s.line) if each.move.card != s.card]
    for table, each, could in played_on(turn.after, turns):
        if not could:
            is_lost = s.other in table.stock + table.waste and not drawn_to(table, s.other)
            return s.card in s.view.waste and each.move.card == s.other and is_lost
    return False


def _shifts_order(s: Scene, turn: Turn) -> bool:
    before, after = ({t.waste[-1] for t in drawing(at) if t.waste} for at in (s.view, turn.after))
    return s.card in s.view.waste and before - {s.card} != after


def _draws_past(s: Scene) -> bool:
    on_top = s.view.waste[-1:] == (s.card,) and s.view.can_draw
    return on_top and not drawn_to(s.view.apply(DRAW), s.card)


def _costs_pass(s: Scene) -> bool:
    again = s.view.waste[-1:] == (s.card,) and drawn_to(s.view.apply(DRAW), s.card)
    return bool(again and again.pass_number > s.view.pass_number)


CHECKS: Checks = {
    say.TAKES_PLACE: _would(_takes_place),
    say.TAKES_UNSEEN_PLACE: _would(
        lambda s, t: t.onto == s.other and _hidden_child_needs(s, t, s.other)
    ),
    say.TAKES_SPACE: _would(lambda s, t: s.other in _kings_left_out(t)),
    say.WRONG_COLOUR: _would(_wrong_colour),
    say.SPACE_TOO_SOON: _would(lambda _, t: _kings_left_out(t)),
    say.NO_KING: _would(_no_king),
    say.IDLE: _would(_idle),
    say.COVERS: _would(_covers),
    say.STILL_NEEDED: _would(
        lambda s, t: t.goes_home and s.other in children(s.card) and needs_a_place(t.after, s.other)
    ),
    say.MAY_BE_NEEDED: _would(lambda s, t: t.goes_home and _hidden_child_needs(s, t, s.card)),
    say.NOT_SAFE: _would(
        lambda s, t: t.goes_home and not all(is_home(s.view, each) for each in children(s.card))
    ),
    say.BURIES: _would(_buries),
    say.SHIFTS_AWAY: _would(_shifts_away),
    say.SHIFTS_PLAN: _would(_shifts_plan),
    say.SHIFTS_ORDER: _would(_shifts_order),
    say.DIGS_LESS: _would(
        lambda s, t: t.turns_up and covered(s.view, s.card) < covered(s.view, s.other)
    ),
    say.DRAWS_PAST: _draws_past,
    say.COSTS_PASS: _costs_pass,
}
