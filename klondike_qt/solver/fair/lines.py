"""Puts the kernel's options in the order in which a person should hear of them."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain

from klondike_qt.engine.cards import UNKNOWN
from klondike_qt.engine.moves import Move
from klondike_qt.engine.position import Position
from klondike_qt.engine.stock import talon
from klondike_qt.engine.verdicts import Prospect, Verdict
from klondike_qt.solver.exact.abstract import NUMBERS
from klondike_qt.solver.fair import build, known
from klondike_qt.solver.fair.boards import (
    check_view,
    code_of,
    draws_for,
    lay_board,
    shows_a_card,
    spell,
)
from klondike_qt.solver.fair.kernel.codes import DRAW_ON, LOOK_UNDER, STOP, WHICH
from klondike_qt.solver.fair.mind import Mind, Option, mind_for
from klondike_qt.solver.fair.odds import prospect_of

# How far behind, at an even chance, a move that needs no draw may score and still be as good.
# Scores are rough, and turning up a card before using the stock wins no less for being favoured.
SLACK, SLACK_WITHOUT_STOCK, SLACK_FOR_MONEY = 0.003, 0.015, 0.002
ROUGHER = 5  # Times, where the scores come from samples of an unseen stock.

# The moves are never empty, and are worked out only as far as they are read.
Line = tuple[Iterator[Move], Prospect]


def each_line(view: Position) -> Iterator[Line]:
    """Best first. There are none if nothing can be gained."""
    check_view(view)
    if view.is_won:
        return
    mind = mind_for(view.rules)
    verdict = None if view.has_unknown_cards else known.solution(view).verdict
    if verdict is Verdict.WINNABLE:
        yield iter(known.winning_line(view, mind)), prospect_of(view, Option(1.0, 1.0, []))
    elif verdict is Verdict.UNKNOWN:  # Too hard to solve, so it is played as any deal is.
        columns = zip(view.columns, view.face_down, strict=True)
        covered = tuple((UNKNOWN,) * down + cards[down:] for cards, down in columns)
        yield from _searched(view._replace(columns=covered), mind)
    else:
        yield from _searched(view, mind)


def first_move(view: Position) -> tuple[Move | None, Prospect]:
    for moves, value in each_line(view):
        return next(moves), value
    return None, Prospect.if_stopped(view)


def before_it_shows(view: Position, move: Move) -> Prospect:
    """For a move that shows an unseen card."""
    mind = mind_for(view.rules)
    if move.card in view.waste:
        return prospect_of(view, mind.worth(lay_board(view.apply(move)), LOOK_UNDER))
    return prospect_of(view, mind.worth(lay_board(view), code_of(move)))


def _searched(view: Position, mind: Mind) -> Iterator[Line]:
    board = lay_board(view)
    safe = build.kernel.safe_move(board)
    if safe != STOP:
        *hop, home = spell(view, [safe])
        before = view.after(hop)
        if shows_a_card(before, home):
            yield iter((*hop, home)), before_it_shows(before, home)
        else:
            yield iter((*hop, home)), first_move(before.apply(home))[1]

    options = mind.options(board, exact=view.rules.for_money and not view.has_unknown_cards)
    for option in _table_first(view, mind, _worthwhile(view, options)):
        codes = list(chain(*mind.route(board, option.line)))
        if safe == STOP and codes:
            yield spell(view, codes), prospect_of(view, option)
        elif others := [code for code in codes if code != safe]:
            with suppress(ValueError):  # The line may not do without the safe move.
                yield iter(tuple(spell(view, others))), prospect_of(view, option)


def _worthwhile(view: Position, options: list[Option]) -> list[Option]:
    """Stopping, if there is nothing else or it pays best. Otherwise, the rest."""
    going_on = [option for option in options if option.line[-1] != STOP]
    pays = going_on and view.rules.for_money and options[0].score > going_on[0].score + 1e-9
    return options[:1] if pays or not going_on else going_on


def _table_first(view: Position, mind: Mind, options: list[Option]) -> list[Option]:
    """Puts first a move that needs no draw, if it is as good as the best."""
    best, cards = options[0], talon(view)
    stock = {NUMBERS[card] for card in cards if card != UNKNOWN} | {DRAW_ON}
    scale = 0.04 + 3.84 * best.score * (1 - best.score)
    if view.recycles_left is None and UNKNOWN in cards:
        scale *= ROUGHER

    def within(slack: float) -> Iterator[Option]:
        least = best.score - scale * (SLACK_FOR_MONEY if view.rules.for_money else slack)
        return (option for option in options if option.score >= least)

    def needs_no_draw(option: Option) -> bool:
        legs = mind.route(lay_board(view), option.line)
        return bool(legs) and not draws_for(view, legs[0][-1])

    on_table = (
        o for o in within(SLACK_WITHOUT_STOCK) if stock.isdisjoint(c & WHICH for c in o.line)
    )
    close = list(within(SLACK))
    first = next(chain(on_table, filter(needs_no_draw, close if close[1:] else ())), best)
    return [best._replace(line=first.line), *(other for other in options if other is not first)]
