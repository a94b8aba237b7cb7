"""Claims that a move is sound, or can wait. Of an opinion, only the facts in it can be tried."""

from claims.replay import (
    Checks,
    Scene,
    Turn,
    children,
    covered,
    drawing,
    drawn_to,
    is_home,
    kings_without_a_column,
    moves_of,
    needs_a_place,
)
from klondike_qt.analysis import templates as say
from klondike_qt.engine import Card, Position
from klondike_qt.engine.cards import UNKNOWN


def _once_drawn(s: Scene) -> list[Turn]:
    return moves_of(drawn_to(s.view, s.card) or s.view, s.card)


def _goes_home(s: Scene) -> bool:
    return any(turn.goes_home for turn in _once_drawn(s))


def _spare_place(s: Scene) -> bool:
    after = [turn.after for turn in _once_drawn(s) if turn.onto == s.other]
    return bool(after) and not any(needs_a_place(after[0], each) for each in children(s.other))


def _not_needed(s: Scene) -> bool:
    after = [turn.after for turn in _once_drawn(s) if turn.goes_home]
    return bool(after) and not any(needs_a_place(after[0], each) for each in children(s.card))


def _spare_space(s: Scene) -> bool:
    has_room = len(kings_without_a_column(s.view)) <= s.view.columns.count(())
    return has_room and any(turn.fills_space for turn in _once_drawn(s))


def _is_on_top(s: Scene) -> bool:
    return bool(s.moves) and s.view.waste[-1:] == (s.card,) and s.view.can_draw


def _next_pass(table: Position) -> list[Position]:
    """From the turning over of the waste. Empty if there is none."""
    tables = list(drawing(table))
    ends = [at for at, each in enumerate(tables[:-1]) if not each.stock]
    return tables[ends[0] + 1 : ends[1] + 1 if ends[1:] else None] if ends else []


def _tops(table: Position) -> list[Card]:
    return [each.waste[-1] for each in _next_pass(table) if each.waste]


def _stays_open(s: Scene) -> bool:
    later = _next_pass(s.real)[:1]
    return UNKNOWN in s.view.stock and any(t.allows(m.move) for t in later for m in s.faulted)


def _shifts_unseen(s: Scene) -> bool:
    taken = [s.real.apply(turn.move) for turn in s.faulted]
    shifts = taken and set(_tops(taken[0])) != set(_tops(s.real)) - {s.card}
    return UNKNOWN in s.view.stock and bool(shifts)


def _digs_first(s: Scene) -> bool:
    moved = [turn.move.card for turn in s.line]
    return bool(s.line) and s.line[-1].turns_up and s.card not in moved


CHECKS: Checks = {
    say.LOW: lambda s: _goes_home(s) and s.card.rank <= 2,
    say.SAFE: lambda s: _goes_home(s) and [is_home(s.view, c) for c in children(s.card)] == [1, 1],
    say.NOT_NEEDED: _not_needed,
    say.DEEPER: lambda s: s.moves and covered(s.view, s.card) > covered(s.view, s.other) > 0,
    say.SPARE_PLACE: _spare_place,
    say.SPARE_SPACE: _spare_space,
    say.WORTH_PLACE: lambda s: any(t.turns_up and t.onto == s.other for t in s.moves),
    say.KING_DIGS: lambda s: any(t.turns_up and t.fills_space for t in s.moves),
    say.HOME_DIGS: lambda s: any(t.turns_up and t.goes_home for t in s.moves),
    say.LAST_PASS: lambda s: _is_on_top(s) and not _next_pass(s.view),
    say.FEW_PASSES: lambda s: _is_on_top(s) and s.view.rules.passes,
    say.PAYS: lambda s: _goes_home(s) and s.view.rules.for_money,
    say.LOOK: lambda s: UNKNOWN in s.view.stock + s.view.waste and not s.view.rules.passes,
    say.STOCK_UNSEEN: lambda s: UNKNOWN in s.view.stock,
    say.WATCH: lambda s: not s.moves and covered(s.view, s.card) == max(s.view.face_down) > 0,
    say.SHIFTS_UNSEEN: _shifts_unseen,
    say.COMES_AGAIN: lambda s: s.faulted and UNKNOWN in s.view.stock and s.card in _tops(s.real),
    say.STAYS_OPEN: _stays_open,
    say.CAN_WAIT: lambda s: (
        _digs_first(s) and any(s.line[-1].after.allows(t.move) for t in s.faulted)
    ),
    say.DIG_FIRST: lambda s: _digs_first(s) and s.line[-1].after.waste[-1:] == (s.card,),
    say.NO_GAIN: lambda s: s.moves and not any(turn.turns_up for turn in s.moves),
    say.AS_GOOD: lambda s: s.moves,
    say.CLOSE: lambda s: s.view.legal_moves()[1:],
    say.NO_WORDS: lambda _: True,
}
