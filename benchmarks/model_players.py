"""Model players, who see only a view. They share no code with the habits that judge them.

python benchmarks/model_players.py [GAME ...] [--rounds 100]
"""

import argparse
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random

from planner import Line, legs, plan

from klondike_qt.engine import Link, Move, Position
from klondike_qt.engine.cards import COLUMNS, KING, UNKNOWN, Pile
from klondike_qt.engine.moves import DRAW
from klondike_qt.engine.places import is_safe
from klondike_qt.engine.rules import Rules
from klondike_qt.engine.views import view_of
from klondike_qt.solver import Cancel
from klondike_qt.solver.fair.player import Player

# What it plays next, to a card that shows at most. Nothing ends the round.
Model = Callable[[Position, Random], Sequence[Move]]


def round_of(model: Model, seed: int, rules: Rules) -> Link:
    """The seed is the deal's number, too."""
    start = Link.to_deal(seed, rules)
    return start._replace(moves=tuple(play(model, start.opening(), seed)))


def play(model: Model, position: Position, seed: int = 0, recycled: bool = False) -> list[Move]:
    """Until the model stops, or has been round the stock twice or in a circle to no effect."""
    moves: list[Move] = []
    met: list[Position] = []
    rng, idle = Random(seed), 0
    while idle <= 2 * (len(position.stock) + len(position.waste)) // position.draw + 2:
        line = model(view_of(position, recycled), rng)
        if not line or not position.allows(line[0]) or met.count(position) > 5:
            break
        met.append(position)
        for move in line:
            idle = idle + 1 if move == DRAW else 0
            recycled |= move == DRAW and not position.stock
            position = position.apply(move)
            moves.append(move)
    return moves


# With no coach in them


def hasty(view: Position, _: Random) -> Line:
    """A card home, or else a whole run onto another column, the waste's top card, or a draw."""
    piles = (*COLUMNS, Pile.WASTE)
    return (*_home(view, piles), *_across(view, piles), DRAW)[:1]


def bookish(view: Position, _: Random) -> Line:
    """The usual tips: safe cards home, the deepest column first, and other cards home late."""
    piles = (*sorted(COLUMNS, key=lambda pile: -view.face_down[pile.place]), Pile.WASTE)
    home = list(_home(view, piles))
    safe = [move for move in home if move.card and is_safe(view, move.card)]
    return (*safe, *_across(view, piles), *home, DRAW)[:1]


def planner(most: int, view: Position, _: Random) -> Line:
    return plan(view, most)


def dreamy(view: Position, rng: Random) -> Line:
    """Watches the waste, glances at a few columns in any order, and sometimes has had enough."""
    if not view.stock and view.waste and any(view.face_down) and rng.random() < 0.1:
        return ()
    piles = (Pile.WASTE, *rng.sample(COLUMNS, 4 if view.stock else 7))
    return (*_across(view, piles), *_home(view, piles), DRAW)[:1]


def _home(view: Position, piles: Sequence[Pile]) -> Iterator[Move]:
    for pile in piles:
        for card in view.cards(pile)[-1:]:
            if card.rank == view.foundations[card.suit] + 1:
                yield Move(card, card.foundation)


def _across(view: Position, piles: Sequence[Pile]) -> Iterator[Move]:
    for pile in piles:
        for card in view.movable(pile)[:1]:
            at_bottom = pile.is_column and not view.face_down[pile.place]
            for to, column in zip(COLUMNS, view.columns, strict=True):
                if card.fits_on(column[-1]) if column else card.rank == KING and not at_bottom:
                    yield Move(card, to)


# The coach, and the coach with a flaw


def coach(view: Position, _: Random | None = None) -> Line:
    return next(_lines(view), ())


def near_coach(view: Position, rng: Random) -> Line:
    """A planner takes one turn in three."""
    return (rng.random() < 1 / 3 and plan(view, 4)) or coach(view)


def never_looks(view: Position, _: Random) -> Line:
    """Plays what turns up a card, or a waste card that fits, before it has seen the stock."""
    if view.recycles_left != 0 and UNKNOWN in view.stock:
        at_once = [line for line in _lines(view) if line[0] != DRAW]
        return at_once[0][:1] if at_once else (*_across(view, COLUMNS), *coach(view))[:1]
    return coach(view)


def builds_idly(view: Position, _: Random) -> Line:
    """Builds any card of a known stock, kings aside, that the coach draws past."""
    line = coach(view)
    if line[:1] == (DRAW,) and (UNKNOWN not in view.stock or view.recycles_left == 0):
        for move in _across(view, [Pile.WASTE]):
            if move.card and move.card.rank < KING and not _loses_next(view, move, line):
                return (move,)
    return _until_a_draw(line)


def shifts_the_stock(view: Position, _: Random) -> Line:
    """Takes a card on the way to the one that it wants, which then no longer comes up."""
    line = coach(view)
    if line[:1] == (DRAW,):
        for move in (*_home(view, [Pile.WASTE]), *_across(view, [Pile.WASTE])):
            takes_its_place = move.to in [each.to for each in line if each.card][:1]
            if _loses_next(view, move, line) and not takes_its_place:
                return (move,)
    return _until_a_draw(line)


def picks_the_other_card(view: Position, _: Random) -> Line:
    """Where two cards want one place, gives it to the one that the coach would not."""
    line = coach(view)
    if line and line[0].card and line[0].to.is_column and view.cards(line[0].to):
        rivals = [move for move in _across(view, (*COLUMNS, Pile.WASTE)) if move.card != line[0][0]]
        return (*(move for move in rivals if move.to is line[0].to), line[0])[:1]
    return line[:1]


def takes_any_king(view: Position, _: Random) -> Line:
    """Fills a space at once, and with a king that the coach would not if there is one."""
    line = coach(view)
    kings = [way for way in legs(view) if way[-1].to.is_column and not view.cards(way[-1].to)]
    if view.recycles_left is not None:  # To draw on for a king would be a second flaw.
        kings = [way for way in kings if DRAW not in way]
    wanted = {move.card for move in line}
    return min(kings, key=lambda way: (way[-1].card in wanted, len(way)), default=line[:1])


def hurries_home(view: Position, _: Random) -> Line:
    """Sends a card home as soon as it can. From the waste in draw 3, that would shift the stock."""
    if UNKNOWN not in view.stock or view.recycles_left is not None:
        for move in _home(view, (*COLUMNS, Pile.WASTE) if view.draw == 1 else COLUMNS):
            return (move,)
    line = coach(view)
    if line and line[0].card and view.pile_of(line[0].card).is_foundation:
        return line  # Or the card would go straight back.
    return line[:1]


def overlooks(view: Position, rng: Random) -> Line:
    """One time in three it misses the card that the coach would play, and does something else."""
    line = coach(view)
    if line and line[0].card and any(view.face_down) and rng.random() < 1 / 3:
        if view.stock and view.recycles_left is not None:
            return (DRAW,)
        others = (way for way in _lines(view) if all(move.card != line[0].card for move in way))
        return next(others, (DRAW,) if view.can_draw else line)
    return _until_a_draw(line)


def gives_up(view: Position, rng: Random) -> Line:
    return () if rng.random() < 0.03 else coach(view)


def _lines(view: Position) -> Iterator[Line]:
    return Player(view.rules, Cancel()).lines(view)


def _until_a_draw(line: Line) -> Line:
    """So that a flaw gets its chance at each card that comes up."""
    return line[: line.index(DRAW) + 1] if DRAW in line else line


def _loses_next(view: Position, move: Move, line: Line) -> bool:
    """Whether the line's first card can no longer be played from the stock after this move."""
    wanted = next((each.card for each in line if each.card), None)
    if view.draw == 1 or wanted is None or wanted == move.card:
        return False
    return all(way[-1].card != wanted for way in legs(view.apply(move)))


LADDER: dict[str, Model] = {  # Weakest first.
    "hasty": hasty,
    "bookish": bookish,
    "planner-2": partial(planner, 2),
    "planner-4": partial(planner, 4),
    "near-coach": near_coach,
    "coach": coach,
}
HELD_BACK: dict[str, Model] = {"dreamy": dreamy}  # For last runs only: tune nothing on it.
PLANTED: dict[str, Model] = {  # By the habit's key.
    "look-first": never_looks,
    "idle-card": builds_idly,
    "stock-shift": shifts_the_stock,  # In draw 3.
    "wrong-column": picks_the_other_card,
    "wrong-king": takes_any_king,
    "early-home": hurries_home,
    "missed-move": overlooks,
    "gave-up": gives_up,
}


def main() -> None:
    parser = argparse.ArgumentParser(description="Counts the model players' wins.")
    parser.add_argument("rules", nargs="*", type=Rules, metavar="GAME", help="such as vegas-3")
    parser.add_argument("--rounds", type=int, default=100)
    options = parser.parse_args()
    for rules in options.rules or Rules:
        for name, model in (LADDER | PLANTED).items():
            links = [round_of(model, seed, rules) for seed in range(1, options.rounds + 1)]
            wins = sum(link.position().is_won for link in links)
            print(f"{rules.value:13}{name:13}{wins / len(links):4.0%}", flush=True)


if __name__ == "__main__":
    main()
