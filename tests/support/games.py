"""Games with a clock, a deal order and a solver that the test controls."""

from itertools import count

from klondike_qt.analysis.hints import peek
from klondike_qt.engine import Move, read_link
from klondike_qt.engine.moves import read_moves, write_moves
from klondike_qt.engine.rules import Rules
from klondike_qt.game.clock import Clock
from klondike_qt.game.entries import Step
from klondike_qt.game.model import Game
from klondike_qt.storage.store import SqliteStore
from support.cases import rows


class HandClock(Clock):
    def __init__(self):
        self.now, self.calendar = 0.0, 1_798_200_000.0  # 25 December 2026.
        super().__init__(lambda: self.now, lambda: self.calendar)

    def run(self, game, seconds):
        for _ in range(seconds):
            self.now += 1
            game.tick()


def new_game(text="1", store=None):
    """New deals are 1001, 1002 and so on. Events gather in `game.told`."""
    numbers = count(1001)
    game = Game(store or SqliteStore(None), HandClock(), lambda kind, rules: next(numbers))
    game.told = []
    game.events.listen(game.told.append)
    if text:
        play_to(game, read_link(text))
    return game


def play_to(game, link):
    """Plays a link's moves as the player's own round, not as practice."""
    game.open(link._replace(moves=()))
    play(game, write_moves(link.moves))


def play(game, moves):
    for move in read_moves(moves):
        assert game.play(move), move


def hurry(game, moves):
    """Adds moves to the round with none of a move's other work. The next move saves them."""
    for move in moves:
        game.round.record.add(Step((move,)))


def waiting(game):
    """The deals that wait, the latest first."""
    return [summary.start.deal for summary in game.waiting()]


def line(game):
    return write_moves(game.round.link().moves)


def auto_move(game, move):
    """Plays a move as the coach's own choice."""
    return game.play(move, peek(game.position, [move]))


def case(name, draw=1, **wanted):
    """The first link in a reference table with these values."""
    links = (read_link(r["link"]) for r in rows(name) if wanted.items() <= r.items())
    return next(link for link in links if link.draw == draw)


def win(game, draw=1, seconds=60):
    link = case("wins", draw)
    play_to(game, link._replace(moves=link.moves[:-1]))
    game.clock.run(game, seconds)
    game.play(link.moves[-1])
    return link


def with_two_places(wanted=lambda first, second: first.is_foundation):
    """A link to a position, a card in it, and the moves to that card's two places."""
    for link in (read_link(row["link"]) for row in rows("wins")):
        position = link._replace(moves=()).position()
        for index, move in enumerate(link.moves):
            places = position.destinations(move.card) if move.card else []
            if len(places) == 2 and wanted(*places):
                moves = [Move(move.card, place) for place in places]
                return link._replace(moves=link.moves[:index]), move.card, moves
            position = position.apply(move)
    raise AssertionError("no such position")


def tally(game, rules=Rules.CLASSIC_1):
    """How many of a game's rounds stand each way, leaving out the noughts."""
    figures = game.ledger.statistics(rules)._asdict()
    return {way: figures[way] for way in ("won", "lost", "abandoned", "waiting") if figures[way]}


def thrown_away():
    """A lost position in a deal that was winnable."""
    good = {(r["deal"], r["draw"]) for r in rows("verdicts") if r["verdict"] == "winnable"}
    lost = (read_link(r["link"]) for r in rows("positions") if r["verdict"] == "unwinnable")
    return next(link for link in lost if (str(link.deal), str(link.draw)) in good)
