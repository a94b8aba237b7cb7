"""A person who does just what the fair player advises, and asks again after every move."""

import random
import time
from collections.abc import Iterator
from typing import NamedTuple

from klondike_qt.engine import Position
from klondike_qt.engine.cards import DECK
from klondike_qt.engine.deals import lay_out
from klondike_qt.engine.rules import Rules
from klondike_qt.engine.views import view_of
from klondike_qt.solver import Advice, Cancel
from klondike_qt.solver.fair.player import Player


class Turn(NamedTuple):
    view: Position
    advice: Advice
    seconds: float  # Of CPU.


def shuffled(rules: Rules, seed: int, number: int) -> Position:
    """A fresh shuffle, which is none of the numbered deals and was not trained on."""
    return lay_out(random.Random(f"{seed}/{number}").sample(DECK, 52), rules)


def first_advice(view: Position) -> Advice:
    """What a hint shows: `advise`, without the time spent on moves after the first."""
    move, prospect = Player(view.rules, Cancel()).first_move(view)
    return Advice((move,) if move else (), *prospect)


def follow(position: Position) -> Iterator[Turn]:
    """The last turn has no moves."""
    met, recycled = set(), False
    while (view := view_of(position, recycled)) not in met:
        met.add(view)
        start = time.process_time()
        advice = first_advice(view)
        yield Turn(view, advice, time.process_time() - start)
        if not advice.moves:
            return
        recycled |= advice.moves[0].card is None and not position.stock
        position = position.apply(advice.moves[0])
    raise SystemExit(f"The advice loops at {position}")


def advice_wins(position: Position) -> bool:
    return any(turn.advice.chance == 1 for turn in follow(position))
