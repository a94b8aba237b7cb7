"""Run by release 1.0's Python, this plays the files beside it. It does not run on later releases.

klondike.sqlite     every kind of row that format 1 has
seen.json           what release 1.0 shows of that file
killed.sqlite(-wal) the same directory earlier on, as a kill left it at KILLED_AT
"""

import json
import os
import shutil
import sqlite3
from contextlib import closing
from datetime import date, timedelta
from itertools import count
from pathlib import Path
from tempfile import mkdtemp

from klondike_qt.engine import Link, read_link
from klondike_qt.engine.links import Challenge
from klondike_qt.engine.moves import DRAW, write_moves
from klondike_qt.game.clock import Clock
from klondike_qt.game.export import history_csv
from klondike_qt.game.model import Game
from klondike_qt.game.results import daily_streak
from klondike_qt.game.rounds import Daily
from klondike_qt.storage.store import SqliteStore

KILLED_AT = 1_800_000_000
TODAY = date(2027, 1, 15)
here, data = Path(__file__).parent, Path(mkdtemp())
file, now = data / "klondike.sqlite", KILLED_AT - 100
ticks, deals = count(0, 0.75), count(1000)


def cases(name):
    return [row.split("\t") for row in (here / f"../../../cases/{name}.tsv").open()][1:]


def start():
    clock = Clock(lambda: next(ticks), lambda: now)
    return Game(SqliteStore(data), clock, lambda *_: next(deals))


def play(link, daily=None, assisted=False, draws=0):
    game.open(link._replace(moves=()))
    game.round.daily, game.round.assisted = daily, assisted
    for move in (*link.moves, *[DRAW] * draws):
        assert game.play(move)


def sql(statement, *values):
    with closing(sqlite3.connect(file, isolation_level=None)) as db:
        db.execute(statement, values)


wins = [read_link(link) for link, _ in cases("wins")]
game = start()
game.change(felt="blue", plain_hints=True, show_verdict=True)
play(wins[0], Daily(TODAY - timedelta(1), True), assisted=True)
play(wins[1], Daily(TODAY, True))
game.store.close()

game = start()
play(Link(11, 1), draws=2)
for ending in ("", "-wal"):
    shutil.copy(f"{file}{ending}", here / f"killed.sqlite{ending}")
now += 200
play(wins[2], Daily(TODAY - timedelta(9), False))
play(next(read_link(link) for link, dead, _ in cases("dead-ends") if dead == "yes"))
for win in wins[3:7]:
    play(win)
spoilt = game.round.id
play(Link(12, 1), draws=4)
unreadable = game.round.id
game.store.close()
sql("UPDATE results SET seconds = -1 WHERE round = ?", spoilt)
sql("UPDATE results SET line = x'00' WHERE number = 3")
sql("UPDATE steps SET moves = 'KSF' WHERE round = ? AND number = 2", unreadable)

# A round with another on offer, which a locked start then sends to the queue.
game = start()
play(Link(13, 1), assisted=True, draws=3)
play(Link(14, 1))
game.store.close()
with closing(sqlite3.connect(file, isolation_level=None)) as lock:
    lock.execute("PRAGMA locking_mode = EXCLUSIVE")
    lock.execute("BEGIN EXCLUSIVE")
    game = start()
    play(Link(15, 1, challenge=Challenge(120, 300)), Daily(TODAY, True), draws=5)
    game.rewind(3)
game.store.retry()
play(wins[7])
game.rewind(40)
game.open(wins[8]._replace(moves=wins[8].moves[:20]))
game.restart()
game.store.close()

game = start()
shutil.copy(file, here / "klondike.sqlite")
saved = game.store.load()
seen = {
    "csv": [history_csv(game.store, draw) for draw in (1, 3)],
    "statistics": [game.store.statistics(draw)._asdict() for draw in (1, 3)],
    "lines": [[r.line for r in game.store.history(draw, 0, 99)] for draw in (1, 3)],
    "daily_wins": {str(day): flag for day, flag in game.store.daily_wins(1).items()},
    "daily_streak": daily_streak(game.store.daily_wins(1), TODAY),
    "rounds": {
        r.id: [str(r.link()), [write_moves(step.moves) for step in r.steps], r.seconds]
        for seat in saved.seats.values()
        for r in filter(None, (seat.round, seat.shelved))
    },
}
assert os.environ["TZ"] == "UTC"
(here / "seen.json").write_text(json.dumps(seen) + "\n")
game.store.close()
shutil.rmtree(data)
