"""The one way in to the fair player: give it a view, and it says what to play."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, pairwise
from pathlib import Path

from klondike_qt.engine.moves import Move
from klondike_qt.engine.position import Position
from klondike_qt.engine.rules import Rules
from klondike_qt.engine.score import PER_CARD
from klondike_qt.engine.verdicts import Verdict
from klondike_qt.solver.cancel import Cancel
from klondike_qt.solver.fair import build, ceiling, known, weights
from klondike_qt.solver.fair.arrangements import unseen_cards
from klondike_qt.solver.fair.boards import (
    can_look,
    draws_for,
    lay_board,
    on_their_twins,
    shows_a_card,
    spell,
)
from klondike_qt.solver.fair.effort import Effort, usual_effort
from klondike_qt.solver.fair.forecast import Forecaster
from klondike_qt.solver.fair.kernel.codes import DRAW_ON, STOP, TO_HOME
from klondike_qt.solver.fair.odds import prospect_of, with_chance
from klondike_qt.solver.fair.searcher import Option, searcher_for

Line = tuple[Move, ...]

# By the draw: the chance that a move may give up to spare the player a look through the stock.
# In draw 1 a look gains less, and takes three times the moves.
PRICE_OF_A_LOOK = {1: 0.003, 3: 0.002}
TIE = 0.001  # Of options that score this near at an even chance, one that needs no draw is played.


class Player:
    """For views of one game that `check_view` passes. Making one may raise WeightsError.

    Every question raises CancelledError once `cancel` is set.
    """

    def __init__(
        self, rules: Rules, cancel: Cancel, effort: Effort | None = None, file: Path | None = None
    ) -> None:
        self.cancel = cancel
        self.searcher = searcher_for(
            rules, effort or usual_effort(rules), file or weights.shipped(rules)
        )
        self.forecast = Forecaster(self.searcher, cancel)

    def best_move(self, view: Position) -> Move | None:
        """None if nothing can be gained."""
        return next((next(moves) for moves in self._lines(view)), None)

    def lines(self, view: Position) -> Iterator[Line]:
        """One for each first move worth playing, best first."""
        firsts = set()
        for line in map(tuple, self._lines(view)):
            if line[0] not in firsts:
                firsts.add(line[0])
                yield line

    def best_line(self, view: Position) -> Line:
        """The best line, followed on until a card shows or nothing more can be gained."""
        moves: Line = ()
        while line := next(self.lines(view), None):
            moves += line
            view = view.after(line[:-1])
            if shows_a_card(view, line[-1]):
                break
            view = view.apply(line[-1])
        return moves

    def _lines(self, view: Position) -> Iterator[Iterator[Move]]:
        """None is empty. Each is worked out only as far as it is read."""
        if view.is_won:
            return
        verdict = self.forecast.verdict(view)
        if verdict is Verdict.WINNABLE:
            yield iter(known.winning_line(view, self.searcher, self.cancel))
            return
        view = known.as_searched(view, verdict)
        safe = build.kernel.safe_move(lay_board(view))
        if safe != STOP:
            yield spell(view, [safe])
        for option in self._ranked(view):
            codes = self._codes(view, option)
            if safe == STOP and codes:
                yield spell(view, codes)
            elif safe != STOP:
                with suppress(ValueError):  # The line may not do without the safe move.
                    if moves := tuple(spell(view, [code for code in codes if code != safe])):
                        yield iter(moves)

    def _codes(self, view: Position, option: Option) -> list[int]:
        codes = list(chain(*self.searcher.route(view, option.line)))
        # To the kernel it is all one whether a safe card goes home by way of a column. One that
        # lies on its twin may have to, so that the cards on it can hop there.
        needed, pairs = on_their_twins(view), pairwise([*codes, STOP])
        return [
            code
            for code, then in pairs
            if code & TO_HOME or then != code | TO_HOME or code in needed
        ]

    def _ranked(self, view: Position) -> list[Option]:
        effort = self.searcher.effort
        options = self.searcher.options(view, self.cancel, effort.depth)
        going_on = [option for option in options if option.line[-1] != STOP]
        pays = going_on and view.rules.for_money and options[0].score > going_on[0].score + 1e-9
        if pays or not going_on:
            return options[:1]  # Stopping.
        if can_look(view):
            price = PRICE_OF_A_LOOK[view.draw]
            return sorted(going_on, key=lambda o: price * (o.line[-1] == DRAW_ON) - o.score)
        best = going_on[0]
        if going_on[1:]:
            best = self._soonest(view, going_on)
            if len(unseen_cards(view)) <= effort.steering:
                best = self._least_blocked(view, [best, *going_on])
        least = best.score - effort.margin
        return [best, *(other for other in going_on if other is not best and other.score >= least)]

    def _soonest(self, view: Position, options: list[Option]) -> Option:
        def needs_no_draw(option: Option) -> bool:
            legs = self.searcher.route(view, option.line)
            return bool(legs) and not draws_for(view, legs[0][-1])

        best = options[0].score
        least = best - TIE * (0.04 + 3.84 * best * (1 - best))
        tied = [option for option in options if option.score >= least]
        return next(filter(needs_no_draw, tied if tied[1:] else ()), options[0])

    def _least_blocked(self, view: Position, options: list[Option]) -> Option:
        """The first, unless the ceiling of the table that it leads to puts it behind another."""

        def under_ceiling(option: Option) -> float:
            after = view.after(spell(view, self._codes(view, option)))
            found = prospect_of(view, option.score, option.chance)
            capped = with_chance(view, found, ceiling.capped(after, found.chance, self.cancel))
            return option.score - (found.value - capped.value) / whole

        whole = 52 * PER_CARD if view.rules.for_money else 100
        best, most = options[0], under_ceiling(options[0])
        if most < best.score and not self.forecast.is_lost(view):
            for option in options[1:]:
                if option.score > most and (score := under_ceiling(option)) > most:
                    best, most = option, score
        return best
