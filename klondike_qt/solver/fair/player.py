"""The one way in to the fair player: give it a view, and it says what to play and what for."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from typing import NamedTuple

from klondike_qt.engine.cards import UNKNOWN
from klondike_qt.engine.moves import Move
from klondike_qt.engine.position import Position
from klondike_qt.engine.rules import Rules
from klondike_qt.engine.stock import talon
from klondike_qt.engine.verdicts import Prospect, Verdict
from klondike_qt.solver.cancel import Cancel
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
from klondike_qt.solver.fair.effort import Effort, usual_effort
from klondike_qt.solver.fair.kernel.codes import DRAW_ON, LOOK_UNDER, STOP, WHICH
from klondike_qt.solver.fair.odds import prospect_of
from klondike_qt.solver.fair.searcher import Option, Searcher, searcher_for

# How far behind, at an even chance, a move that needs no draw may score and still be as good.
# Scores are rough, and turning up a card before using the stock wins no less for being favoured.
SLACK, SLACK_WITHOUT_STOCK, SLACK_FOR_MONEY = 0.003, 0.015, 0.002
ROUGHER = 5  # Times, where the scores come from samples of an unseen stock.

# The moves are never empty, and are worked out only as far as they are read.
Line = tuple[Iterator[Move], Prospect]


class Choice(NamedTuple):
    moves: tuple[Move, ...]  # Never empty.
    prospect: Prospect


class Player:
    """For views of one game. Every question raises CancelledError once `cancel` is set."""

    def __init__(self, rules: Rules, cancel: Cancel, effort: Effort | None = None) -> None:
        self.cancel = cancel
        self._searcher = searcher_for(rules, effort or usual_effort(rules))

    def first_move(self, view: Position) -> tuple[Move | None, Prospect]:
        for moves, value in self._lines(view):
            return next(moves), value
        return None, Prospect.if_stopped(view)

    def prospect(self, view: Position) -> Prospect:
        """With the best move."""
        return self.first_move(view)[1]

    def best(self, view: Position) -> Choice | None:
        return next((Choice(tuple(moves), value) for moves, value in self._lines(view)), None)

    def choices(self, view: Position) -> list[Choice]:
        """One for each first move worth playing, best first. None if nothing can be gained."""
        found: list[Choice] = []
        for moves, value in self._lines(view):
            choice = Choice(tuple(moves), value)
            if all(choice.moves[0] != other.moves[0] for other in found):
                # A rougher score may overtake a closer one, or a move that is sure to be best.
                is_ahead = found and value.value > found[-1].prospect.value
                found.append(found[-1]._replace(moves=choice.moves) if is_ahead else choice)
        return found

    def best_line(self, view: Position) -> tuple[tuple[Move, ...], Prospect]:
        """The first choice, followed on until a card shows or nothing more can be gained."""
        first = choice = self.best(view)
        if first is None:
            return (), Prospect.if_stopped(view)
        moves: tuple[Move, ...] = ()
        while choice:
            moves += choice.moves
            view = view.after(choice.moves[:-1])
            if shows_a_card(view, choice.moves[-1]):
                break
            view = view.apply(choice.moves[-1])
            choice = self.best(view)
        return moves, first.prospect

    def worth(self, view: Position, move: Move) -> Prospect:
        """With this move and good play after it, before any card that it shows has been seen."""
        after = view.apply(move)
        if not shows_a_card(view, move):
            return self.prospect(after)
        best = self.prospect(view)
        for moves, value in self._lines(view):
            if next(moves) == move:
                return min(value, best, key=lambda each: each.value)
        return self._before_it_shows(view, move)

    def verdict(self, view: Position) -> Verdict:
        """The solver's, once every card has been seen."""
        if view.has_unknown_cards:
            return Verdict.UNKNOWN
        return known.solution(view, self.cancel).verdict

    def _lines(self, view: Position) -> Iterator[Line]:
        """Best first. There are none if nothing can be gained."""
        check_view(view)
        if view.is_won:
            return
        verdict = self.verdict(view)
        if verdict is Verdict.WINNABLE:
            line = known.winning_line(view, self._searcher, self.cancel)
            yield iter(line), prospect_of(view, Option(1.0, 1.0, []))
        elif verdict is Verdict.UNKNOWN and not view.has_unknown_cards:
            # Too hard to solve, so it is played as any deal is.
            columns = zip(view.columns, view.face_down, strict=True)
            covered = tuple((UNKNOWN,) * down + cards[down:] for cards, down in columns)
            yield from self._searched(view._replace(columns=covered))
        else:
            yield from self._searched(view)

    def _before_it_shows(self, view: Position, move: Move) -> Prospect:
        if move.card in view.waste:
            board, code = lay_board(view.apply(move)), LOOK_UNDER
        else:
            board, code = lay_board(view), code_of(move)
        return prospect_of(view, self._searcher.worth(board, code, self.cancel))

    def _searched(self, view: Position) -> Iterator[Line]:
        board = lay_board(view)
        safe = build.kernel.safe_move(board)
        if safe != STOP:
            *hop, home = spell(view, [safe])
            before = view.after(hop)
            if shows_a_card(before, home):
                yield iter((*hop, home)), self._before_it_shows(before, home)
            else:
                yield iter((*hop, home)), self.prospect(before.apply(home))

        exact = view.rules.for_money and not view.has_unknown_cards
        options = self._searcher.options(board, self.cancel, exact)
        for option in _table_first(view, self._searcher, _worthwhile(view, options)):
            codes = list(chain(*self._searcher.route(board, option.line)))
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


def _table_first(view: Position, searcher: Searcher, options: list[Option]) -> list[Option]:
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
        legs = searcher.route(lay_board(view), option.line)
        return bool(legs) and not draws_for(view, legs[0][-1])

    on_table = (
        o for o in within(SLACK_WITHOUT_STOCK) if stock.isdisjoint(c & WHICH for c in o.line)
    )
    close = list(within(SLACK))
    first = next(chain(on_table, filter(needs_no_draw, close if close[1:] else ())), best)
    return [best._replace(line=first.line), *(other for other in options if other is not first)]
