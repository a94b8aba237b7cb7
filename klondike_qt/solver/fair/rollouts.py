"""Compares two moves by playing on from each, many times, with the same cards."""

from collections.abc import Iterable, Iterator
from random import Random

from klondike_qt.engine.cards import UNKNOWN
from klondike_qt.engine.links import Link
from klondike_qt.engine.moves import Move
from klondike_qt.engine.position import Cards, Position
from klondike_qt.engine.score import PER_CARD
from klondike_qt.engine.stock import talon
from klondike_qt.engine.tables import fill_unknown
from klondike_qt.solver.cancel import Cancel
from klondike_qt.solver.exact.abstract import NUMBERS
from klondike_qt.solver.fair import build
from klondike_qt.solver.fair.boards import lay_board
from klondike_qt.solver.fair.effort import usual_effort
from klondike_qt.solver.fair.searcher import ROOM, network


def gains(
    view: Position, better: Move | None, played: Move, seeds: Iterable[int], cancel: Cancel
) -> Iterator[float]:
    """For each shuffle of the unseen cards, what `better` gains, in points or dollars.

    None is to stop. The play that follows knows only the cards that it has turned up.
    """
    limit = build.kernel.Limit(*usual_effort(view.rules))
    limit.watch(cancel.flag)
    practice = build.kernel.Practice(network(view.rules), limit, ROOM)

    def result(dealt: Position, move: Move | None) -> int:
        home = view.cards_home
        if move:
            truth = dealt.apply(move)
            seen = _turned_up(view.apply(move), truth)
            pairs = zip(_in_order(seen), _in_order(truth), strict=True)
            practice.stack([NUMBERS[card] for shown, card in pairs if shown is UNKNOWN])
            home = practice.play_out(lay_board(seen), 0)
        return PER_CARD * home if view.rules.for_money else 100 * (home == 52)

    for seed in seeds:
        dealt = fill_unknown(Link.to_table(view), Random(seed)).position()
        gain = result(dealt, better) - result(dealt, played)
        cancel.check()
        yield gain


def _turned_up(view: Position, truth: Position) -> Position:
    columns = zip(view.columns, truth.columns, view.face_down, strict=True)
    return view._replace(
        waste=view.waste[: -view.draw] + truth.waste[-view.draw :],
        columns=tuple(seen[:down] + cards[down:] for seen, cards, down in columns),
    )


def _in_order(position: Position) -> Cards:
    """As the kernel deals them."""
    return talon(position) + tuple(card for column in position.columns for card in column)
