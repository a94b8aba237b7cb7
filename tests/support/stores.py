"""Games on real data files, and the things that can befall those files."""

import codecs
import itertools
import os
import sqlite3
import subprocess
import sys
import threading
import zlib
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

import pytest

from klondike_qt.engine import Link, read_link
from klondike_qt.engine.moves import DRAW
from klondike_qt.engine.rules import Rules
from klondike_qt.game.clock import Clock
from klondike_qt.game.model import Game
from klondike_qt.game.saved import Wanted
from klondike_qt.game.settings import Settings
from klondike_qt.storage import columns, recovery, result_rows, strays
from klondike_qt.storage.store import SqliteStore
from support.cases import rows
from support.games import hurry

# These load now, since an unprivileged test may be unable to read Python's own folder.
codecs.lookup("ascii")
if os.name == "posix":
    import resource

FILE = "klondike.sqlite"
RELEASE_1_0 = Path(__file__).parents[1] / "storage" / "samples" / "release-1.0"
RELEASE_2_0 = RELEASE_1_0.with_name("release-2.0")
WINS = [read_link(row["link"]) for row in rows("wins")]
ONE, THREE = Rules.CLASSIC_1, Rules.CLASSIC_3
NOBODY = 65534

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files and processes")
_deals = itertools.count(1000)


def start(directory):
    """A game whose clock stands still."""
    clock = Clock(lambda: 0.0, lambda: 1_800_000_000.0)
    return Game(SqliteStore(directory), clock, lambda kind, rules: next(_deals))


def draw(game, times=1):
    for _ in range(times):
        assert game.play(DRAW)


def win(game, line=WINS[0]):
    game.open(Link(line.deal, line.draw))
    hurry(game, line.moves[:-1])
    assert game.play(line.moves[-1])


def tally(game, rules=ONE):
    figures = game.ledger.statistics(rules)
    return figures.won, figures.lost, figures.abandoned


def abandon(game):
    draw(game)
    game.new_deal()


def add_results(store, results, on_its_day=False, lapsed=False):
    """Results with no record, as an earlier release left them."""

    def add(database):
        for result in results:
            outcome, *figures, mark = result.ending
            row = result_rows.ResultRow(
                *(result.round_id, result.start.rules.value, result.start.deal, result.ended_at),
                *(columns.LETTERS[outcome], *figures, mark.value),
                *(result.daily and str(result.daily), on_its_day, result.difficulty, lapsed),
                *(result.accuracy, store.moment(0), 1, 0, None, False, 0),
                zlib.compress(result.line.encode()),
            )
            result_rows.put(database.db, result.round_id, row)
        database.run("UPDATE moment SET latest = ?", store.moment(0), durably=True)

    store._use(add)
    for result in results if on_its_day else ():
        store.note_day(result.start.rules, result.daily)


def finish_backup():
    for thread in threading.enumerate():
        if thread.name.startswith("backup"):
            thread.join()


def merge(game, path):
    """As the window does it, but all at once. Returns what it brought."""
    with closing(recovery.copy_in_memory(path)) as source:
        stretches = game.store.merging(source, strays.is_own(path))
        try:
            while True:
                next(stretches)
        except StopIteration as stop:
            game.follow_store()
            finish_backup()
            return stop.value


def merge_strays(game):
    brought = []
    for path in strays.beside(game.store.path):
        brought.append(merge(game, path))
        strays.put_away(path, game.store.path)
    return brought


def facts(round_):
    """All there is to a round, in a form that compares by value."""
    if round_ is None:
        return None
    record = round_.record
    lines = {"line": list(record.line), "parted": [list(line) for line in record.parted]}
    return vars(round_) | {"record": lines, "now": round_.now, "seconds": round_.seconds}


class Everything(NamedTuple):
    rounds: list  # The last is on the table.
    replaced: list
    settings: Settings
    results: dict  # By game, newest first.


def everything(store):
    saved = store.load()
    results = {rules: store.history(rules, 0, 10_000) for rules in Rules}
    waiting = [each.id for each in store.waiting(Wanted(but=saved.round and saved.round.id))]
    rounds = [*map(store.read_round, reversed(waiting)), *filter(None, [saved.round])]
    replaced = [facts(store.read_round(round_id)) for round_id in saved.replaced]
    return Everything(list(map(facts, rounds)), replaced, saved.settings, results)


def stored(directory):
    """What the next start would find."""
    with closing(SqliteStore(directory)) as store:
        found = everything(store)
        assert (store.trouble, store.repairs) == (None, [])
        return found


def sql(path, statement, *values):
    with closing(sqlite3.connect(path, isolation_level=None, uri=True)) as db:
        return db.execute(statement, values).fetchall()


@contextmanager
def program(code, *arguments, **options):
    """Runs Python beside the test, talking through pipes, and kills it at the end."""
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path), **options.pop("env", {})}
    with subprocess.Popen(
        [sys.executable, "-u", "-c", code, *map(str, arguments)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        env=environment,
        **options,
    ) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def other_program(path, *statements):
    """Another process runs SQL on the file, keeps it open, and is killed at the end."""
    code = """
import sqlite3, sys
db = sqlite3.connect(sys.argv[1], isolation_level=None)
for statement in sys.argv[2:]:
    db.execute(statement).fetchall()
print("ready")
input()
"""
    with program(code, path, *statements) as process:
        assert process.stdout.readline() == "ready\n"
        yield


def locked(path):
    """Locked against readers too."""
    return other_program(path, "PRAGMA locking_mode = EXCLUSIVE", "BEGIN EXCLUSIVE")


@contextmanager
def no_room(most_bytes=0):
    """The system refuses to write past this point in any file."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (most_bytes, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def unprivileged(directory):
    """Permission bits don't bind root, so root becomes the directory's plain owner for a while."""
    if os.geteuid():
        yield
        return
    if not hasattr(os, "setresuid"):
        pytest.skip("root cannot step down and back on this system")
    for path in (directory, *directory.rglob("*")):
        os.chown(path, NOBODY, NOBODY)
    os.setresuid(NOBODY, NOBODY, 0)
    try:
        yield
    finally:
        os.setresuid(0, 0, 0)
