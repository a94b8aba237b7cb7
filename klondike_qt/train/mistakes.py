"""The player's own mistakes as puzzles, and the deals that no puzzle may give away."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import timedelta

from klondike_qt.engine import Link, read_link
from klondike_qt.engine.rules import DRAW_MODES, Rules
from klondike_qt.game.catalogue import daily_deal
from klondike_qt.game.model import Game
from klondike_qt.game.saved import Store
from klondike_qt.game.skill import Charge
from klondike_qt.solver.fair.version import COACH_VERSION
from klondike_qt.train.puzzle import Puzzle

LEAST_COST = 10


def deals_in_play(game: Game) -> set[int | None]:
    """Yesterday's daily deal is among them, since it can still be won for the streak."""
    deals = {each.start.deal for each in (game.round.summary, *game.waiting())}
    today = game.clock.today()
    for rules in map(Rules.of, DRAW_MODES):
        days = {today, today - timedelta(days=1)} - game.ledger.daily_wins(rules).keys()
        deals |= {daily_deal(day, rules) for day in days}
    return deals


def latest(store: Store) -> Iterator[Puzzle]:
    """From the newest round first. They are not yet checked."""
    return _puzzles(store.mistakes(COACH_VERSION, LEAST_COST))


def with_key(store: Store, key: str) -> Puzzle | None:
    """However old its round is."""
    with suppress(ValueError):
        start = read_link(start_of(key))
        found = _puzzles((start, charge) for charge in store.mistakes_in(start))
        return next((each for each in found if each.key == key and is_sound(each)), None)
    return None


def start_of(key: str) -> str:
    """The link to its deal."""
    return key.partition("&moves=")[0]


def is_sound(puzzle: Puzzle) -> bool:
    try:
        puzzle.check()
    except ValueError:
        return False
    return True


def _puzzles(mistakes: Iterable[tuple[Link, Charge]]) -> Iterator[Puzzle]:
    for start, charge in mistakes:
        with suppress(ValueError):  # A spoilt row.
            if puzzle := Puzzle.of_charge(start, charge):
                yield puzzle
