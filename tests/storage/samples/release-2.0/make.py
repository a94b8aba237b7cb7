"""Run by release 2.0's Python, this plays the files beside it. It does not run on later releases.

klondike.sqlite     every kind of row that format 2 has
seen.json           what release 2.0 shows of that file
killed.sqlite(-wal) the same directory earlier on, as a kill left it
before-reset.sqlite the backup that its reset of classic draw 3 made
"""

import json
import os
import shutil
from datetime import timedelta
from itertools import count
from pathlib import Path
from tempfile import mkdtemp

from klondike_qt.analysis.hints import peek
from klondike_qt.engine import Link, deal, read_link
from klondike_qt.engine.links import Challenge
from klondike_qt.engine.moves import DRAW, write_moves
from klondike_qt.engine.rules import Rules
from klondike_qt.game.catalogue import daily_deal
from klondike_qt.game.clock import Clock
from klondike_qt.game.export import history_csv
from klondike_qt.game.model import Game
from klondike_qt.game.rounds import Step
from klondike_qt.solver import solve
from klondike_qt.storage.store import SqliteStore

here, data = Path(__file__).parent, Path(mkdtemp())
file = data / "klondike.sqlite"
ticks, wall, deals = count(0, 0.75), count(1_800_000_000), count(1000)


def cases(name):
    return [row.split("\t") for row in (here / f"../../../cases/{name}.tsv").open()][1:]


def start():
    clock = Clock(lambda: next(ticks), lambda: next(wall))
    return Game(SqliteStore(data), clock, lambda *_: next(deals))


def play(link, draws=0):
    game.open(link._replace(moves=()))
    for move in (*link.moves, *[DRAW] * draws):
        assert game.play(move)


wins = [read_link(link) for link, _ in cases("wins")]
ones, threes = ([win for win in wins if win.draw == draw] for draw in (1, 3))
dead_end = next(read_link(link) for link, dead, _ in cases("dead-ends") if dead == "yes")
game = start()
game.change(felt="blue", show_chance=True, warned_of_help=True)
play(threes[0])
play(threes[1])
game.ledger.reset_statistics(Rules.CLASSIC_3)
shutil.copy(next(data.glob("backups/*before-reset*")), here / "before-reset.sqlite")
play(threes[2])
game.store.close()

game = start()
game.open(ones[0].start)
game.round.replay(Step((move,)) for move in ones[0].moves[:-1])  # One save, for a short log.
game.play(ones[0].moves[-1])
game.store.note_accuracy(game.round.id, 0.75)
play(Link(11, 1), draws=2)
for ending in ("", "-wal"):
    shutil.copy(f"{file}{ending}", here / f"killed.sqlite{ending}")
for number in range(101, 122):  # Too many wait, so the oldest lapse.
    play(Link(number, 1), draws=1)
for back in (0, 3):
    day = game.clock.today() - timedelta(back)
    game.open_daily(day, Rules.CLASSIC_1)
    for move in solve(deal(daily_deal(day, Rules.CLASSIC_1), 1)).moves:
        assert game.play(move)
play(dead_end)
game.restart()
game.play(DRAW)
game.new_deal()
game.ledger.note_help(ones[1].start)
play(ones[1])
play(Link(1, 1, variant="vegas"), draws=3)
game.restart()
play(Link(1, 1, variant="vegas"), draws=1)
play(Link(12, 3, variant="three-pass", challenge=Challenge(120, 300, helped=True)), draws=4)
game.play(DRAW, peek(game.position, [DRAW]))
game.play(DRAW)
game.rewind(2)
play(ones[2])
game.rewind(40)
game.open(Link.to_table(deal(617, 3)))
game.play(DRAW)
play(Link(13, 3), draws=3)
play(Link(14, 1), draws=5)
game.new_deal()
game.open(Link(13, 3))
game.restart()
game.store.close()

game = start()
shutil.copy(file, here / "klondike.sqlite")
saved = game.store.load()
seen = {
    "csv": {rules.value: history_csv(game.store, rules) for rules in Rules},
    "statistics": {rules.value: game.ledger.statistics(rules)._asdict() for rules in Rules},
    "lines": {
        rules.value: [[r.line, r.accuracy] for r in game.store.history(rules, 0, 99)]
        for rules in Rules
    },
    "bank": game.ledger.bank(Rules.VEGAS_1),
    "daily_wins": {
        str(day): win.for_streak for day, win in game.store.daily_wins(Rules.CLASSIC_1).items()
    },
    "rounds": [
        [str(r.link()), [write_moves(step.moves) for step in r.steps], r.seconds, r.mark]
        for r in saved.rounds
    ],
    "replaced": [[str(r.link()), r.seconds] for r in saved.replaced],
}
assert os.environ["TZ"] == "UTC"
(here / "seen.json").write_text(json.dumps(seen) + "\n")
game.store.close()
shutil.rmtree(data)
