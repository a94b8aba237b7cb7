"""What to play, and with what chance, on what a view shows."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from klondike_qt.engine.cards import UNKNOWN
from klondike_qt.engine.moves import Move
from klondike_qt.engine.position import Position
from klondike_qt.engine.verdicts import Prospect, Verdict
from klondike_qt.solver.fair import build, known
from klondike_qt.solver.fair.boards import (
    check_view,
    code_of,
    draws_for,
    lay_board,
    shows_a_card,
    spell,
)
from klondike_qt.solver.fair.mind import Effort, Mind, Option, mind_for
from klondike_qt.solver.fair.odds import prospect_of
from klondike_qt.solver.fair_kernel.codes import LOOK_UNDER, STOP

# A move on the table is as good as a draw if it scores this little less, at an even chance.
SLACK = 0.002
BLIND_SLACK = 0.006  # Where the draw is a free look at the stock, and scores are rougher.


class Choice(NamedTuple):
    moves: tuple[Move, ...]  # Never empty.
    chance: float
    money: float | None

    @property
    def prospect(self) -> Prospect:
        return Prospect(self.chance, self.money)


def choices(view: Position, effort: Effort = Effort.ORDINARY) -> list[Choice]:
    """One for each first move worth playing, best first. None if nothing can be gained."""
    found: list[Choice] = []
    for choice in each_choice(view, effort):
        if all(choice.moves[0] != other.moves[0] for other in found):
            # A rougher score may overtake a closer one, or a move that is sure to be best.
            is_ahead = found and choice.prospect.value > found[-1].prospect.value
            found.append(found[-1]._replace(moves=choice.moves) if is_ahead else choice)
    return found


def prospect(view: Position, effort: Effort = Effort.ORDINARY) -> Prospect:
    """With the best move."""
    best = next(each_choice(view, effort), None)
    return best.prospect if best else Prospect.if_stopped(view)


def worth(view: Position, move: Move, effort: Effort = Effort.ORDINARY) -> Prospect:
    """With this move and good play after it, before any card that it shows has been seen."""
    after = view.apply(move)
    if not shows_a_card(view, move):
        return prospect(after, effort)
    for choice in choices(view, effort):
        if choice.moves == (move,):
            return choice.prospect
    from_waste = move.card in view.waste
    board, code = (lay_board(after), LOOK_UNDER) if from_waste else (lay_board(view), code_of(move))
    return prospect_of(view, mind_for(view.rules, effort).worth(board, code))


def best_line(view: Position) -> tuple[tuple[Move, ...], Prospect]:
    """The first choice, followed on until a card shows or nothing more can be gained."""
    first = choice = next(each_choice(view, Effort.ORDINARY), None)
    if first is None:
        return (), Prospect.if_stopped(view)
    moves: tuple[Move, ...] = ()
    while choice:
        moves += choice.moves
        view = view.after(choice.moves[:-1])
        if shows_a_card(view, choice.moves[-1]):
            break
        view = view.apply(choice.moves[-1])
        choice = next(each_choice(view, Effort.ORDINARY), None)
    return moves, first.prospect


def each_choice(view: Position, effort: Effort) -> Iterator[Choice]:
    """The best comes first, and the rest cost nothing until they are asked for."""
    check_view(view)
    if view.is_won:
        return
    mind = mind_for(view.rules, effort)
    verdict = None if view.has_unknown_cards else known.solution(view).verdict
    if verdict is Verdict.WINNABLE:
        line = known.winning_line(view, mind)
        yield Choice(line, *prospect_of(view, Option(1.0, 1.0, [])))
    elif verdict is Verdict.UNKNOWN and any(view.face_down):
        columns = zip(view.columns, view.face_down, strict=True)
        covered = tuple((UNKNOWN,) * down + cards[down:] for cards, down in columns)
        yield from _estimates(view._replace(columns=covered), mind)
    else:
        yield from _estimates(view, mind)


def _estimates(view: Position, mind: Mind) -> Iterator[Choice]:
    board = lay_board(view)
    safe = build.kernel.safe_move(board)
    if safe != STOP:
        moves = spell(view, [safe])
        before = view.after(moves[:-1])
        if shows_a_card(before, moves[-1]):
            is_taken = moves[-1].card in view.waste
            start = lay_board(before.apply(moves[-1])) if is_taken else board
            value = prospect_of(view, mind.worth(start, LOOK_UNDER if is_taken else safe))
        else:
            value = prospect(before.apply(moves[-1]), mind.effort)
        yield Choice(moves, *value)

    options = mind.options(board, exact=view.rules.for_money and not view.has_unknown_cards)
    for option in _table_first(view, mind, _worthwhile(view, options)):
        legs = mind.route(board, option.line)
        while legs and safe != STOP and legs[0] == [safe]:
            del legs[0]  # That has been offered, so what else is there?
        with suppress(*(() if safe == STOP else (ValueError,))):
            if moves := spell(view, [code for leg in legs for code in leg]):
                yield Choice(moves, *prospect_of(view, option))


def _worthwhile(view: Position, options: list[Option]) -> list[Option]:
    """Stopping, if there is nothing else or it pays best. Otherwise, the rest."""
    going_on = [option for option in options if option.line[-1] != STOP]
    pays = going_on and view.rules.for_money and options[0].score > going_on[0].score + 1e-9
    return options[:1] if pays or not going_on else going_on


def _table_first(view: Position, mind: Mind, options: list[Option]) -> list[Option]:
    """Puts first a move on the table that is as good as the best, if the best is to draw."""
    best = options[0]
    is_free_look = view.recycles_left is None and UNKNOWN in view.stock + view.waste
    slack = (BLIND_SLACK if is_free_look else SLACK) * (0.04 + 3.84 * best.score * (1 - best.score))
    close = [option for option in options if option.score >= best.score - slack]
    for option in close if len(close) > 1 else ():
        legs = mind.route(lay_board(view), option.line)
        if legs and not draws_for(view, legs[0][-1]):
            rest = (other for other in options if other is not option)
            return [best._replace(line=option.line), *rest]
    return options
