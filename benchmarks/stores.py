"""Data files that hold years of play, all of it in one game, which is the hardest case."""

import random
import shutil
import sqlite3
import zlib
from contextlib import closing
from pathlib import Path

from klondike_qt.analysis.habits import Habit
from klondike_qt.engine import Link, deal
from klondike_qt.engine.moves import DRAW, write_moves
from klondike_qt.engine.progress import makes_progress
from klondike_qt.game.clock import Clock
from klondike_qt.game.entries import Ended, Outcome, Step
from klondike_qt.game.model import Game
from klondike_qt.game.rounds import Round
from klondike_qt.game.skill import Account, Charge, Grade
from klondike_qt.solver import solve
from klondike_qt.solver.fair.version import COACH_VERSION
from klondike_qt.storage import copies, digests, files, schema
from klondike_qt.storage.keeper import NAME
from klondike_qt.storage.store import SqliteStore

RESULTS, WAITING, LONG_ROUND = 100_000, 1000, 10_000
SAMPLES = Path(__file__).parents[1] / "tests" / "storage" / "samples"
DEAL = 5


def empty(folder: Path) -> Path:
    game = Game(store := SqliteStore(folder), Clock())
    game.open(Link(617, 1))
    game.change(welcomed=True)
    store.close()
    return folder


def full(folder: Path, results: int = RESULTS) -> Path:
    """The results take turns at a few records, and are told apart by their deals and moments."""
    dice, nothing = random.Random(1), copies.Copy(None, [], None)
    ended = [_played(dice, outcome) for outcome in Outcome for _ in range(20)]
    with closing(files.connect(empty(folder) / NAME)) as db, schema.transaction(db):
        for moment in range(results):
            row, parts, result = dice.choice(ended)
            assert row and result
            round_id, number = dice.getrandbits(63), dice.randint(1, 10**6)
            row = row._replace(id=round_id, deal=number, began=moment, turn=moment)
            result = result._replace(round=round_id, deal=number, moment=moment + 1)
            result = result._replace(ended_at=10**9 + 5000 * moment, seconds=dice.randint(60, 900))
            copies.replace(db, round_id, nothing, copies.Copy(row, parts, result))
        for number in range(1000, 1000 + WAITING):
            round_ = Round(Link(number, 1), turn=RESULTS + number, began=RESULTS + number)
            for _ in range(40):
                round_.record.add(Step((dice.choice(round_.position.legal_moves()),)))
            round_.stuck_since = dice.randint(1, RESULTS) if number % 50 == 0 else None
            copies.replace(db, round_.id, nothing, copies.copy_of(round_))
        digests.keep_up(db)
    return folder


def graded(folder: Path) -> Path:
    """As the indexer leaves it, with about as many charges as an ordinary player runs up."""
    dice = random.Random(1)
    with closing(SqliteStore(folder)) as store:
        for round_id, _ in store.ungraded(COACH_VERSION):
            charges = tuple(Charge(dice.choice([*Habit]), 2, 50) for _ in range(25))
            grade = Grade(Account(80, 1100, dice.uniform(10, 45)), charges, 0.8)
            store.keep_grade(store.papers(round_id), COACH_VERSION, grade)
    return folder


def with_a_long_round(folder: Path) -> Path:
    game, dice = Game(store := SqliteStore(folder), Clock()), random.Random(1)
    game.open(Link(DEAL, 1))
    for move in solve(deal(DEAL, 1)).moves[:40]:
        game.play(move)
    while game.round.cursor < LONG_ROUND:
        # Moves that get nowhere, so that it is neither won nor at a dead end, and has no panel.
        position, progress, *_ = game.round.now
        cards = [m for m in position.legal_moves() if m.card and game.round.cursor % 4 == 0]
        idle = [
            m for m in cards if not makes_progress(position, position.apply(m), progress.most_home)
        ]
        game.round.record.add(Step((dice.choice(idle or [DRAW]),)))
    game.save()
    store.close()
    return folder


def full_of_format_2(folder: Path) -> Path:
    folder.mkdir()
    dice, moves = random.Random(1), solve(deal(DEAL, 1)).moves
    line = zlib.compress(write_moves(moves).encode())
    rows = [
        (dice.getrandbits(63), dice.randint(1, 10**6), 10**9 + 5000 * n, dice.choice("WLA"), line)
        for n in range(RESULTS)
    ]
    values = "NULL, ?, 'classic-1', ?, ?, ?, 120, 300, 500, 'clean', NULL, NULL, NULL, 0, NULL, ?"
    file = shutil.copy(SAMPLES / "format-2.sqlite", folder / NAME)
    with closing(sqlite3.connect(file)) as db, db:
        db.executemany(f"INSERT INTO results VALUES ({values})", rows)
    return folder


def _played(dice: random.Random, outcome: Outcome) -> copies.Copy:
    round_, moves = Round(Link(DEAL, 1)), solve(deal(DEAL, 1)).moves
    for move in moves[: None if outcome is Outcome.WON else dice.randint(20, len(moves) - 1)]:
        round_.record.attempt.seconds += dice.uniform(0.3, 5)
        round_.record.add(Step((move,)))
    round_.record.add(Ended(round_.figures_if(outcome), 0, 1))
    return copies.copy_of(round_)
