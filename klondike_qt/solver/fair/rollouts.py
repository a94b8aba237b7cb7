"""Compares two moves by playing on from each, many times, with the same cards."""

from collections.abc import Iterable, Iterator
from random import Random

from klondike_qt.engine.cards import UNKNOWN
from klondike_qt.engine.moves import Move
from klondike_qt.engine.position import Cards, Position
from klondike_qt.engine.score import PER_CARD
from klondike_qt.engine.stock import talon
from klondike_qt.solver.fair.arrangements import arranged, unseen_cards
from klondike_qt.solver.fair.player import Player


def gains(
    player: Player, view: Position, better: Move | None, played: Move, seeds: Iterable[int]
) -> Iterator[float]:
    """For each shuffle of the unseen cards, what `better` gains, in points or dollars.

    None is to stop. The play that follows knows only the cards that it has turned up.
    """

    def result(dealt: Position, move: Move | None) -> int:
        home = view.cards_home
        if move:
            truth = dealt.apply(move)
            seen = _turned_up(view.apply(move), truth)
            pairs = zip(_in_order(seen), _in_order(truth), strict=True)
            rest = tuple(card for shown, card in pairs if shown is UNKNOWN)
            home = player.searcher.play_out(seen, rest, player.cancel)
        return PER_CARD * home if view.rules.for_money else 100 * (home == 52)

    unseen = unseen_cards(view)
    for seed in seeds:
        dealt = arranged(view, Random(seed).sample(unseen, len(unseen)))
        yield result(dealt, better) - result(dealt, played)


def _turned_up(view: Position, truth: Position) -> Position:
    columns = zip(view.columns, truth.columns, view.face_down, strict=True)
    return view._replace(
        waste=view.waste[: -view.draw] + truth.waste[-view.draw :],
        columns=tuple(seen[:down] + cards[down:] for seen, cards, down in columns),
    )


def _in_order(position: Position) -> Cards:
    """As the kernel deals them."""
    return talon(position) + tuple(card for column in position.columns for card in column)
