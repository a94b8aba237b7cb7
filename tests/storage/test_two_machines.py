"""Two machines play, kill, reset and merge in any order, against notes that the test keeps."""

import os
import shutil
from itertools import count
from random import Random

import pytest

from klondike_qt.engine import Link
from klondike_qt.engine.rules import Rules
from klondike_qt.game.clock import Clock
from klondike_qt.game.entries import Act, Ended, Outcome, Step, Went
from klondike_qt.game.model import Game
from klondike_qt.game.rounds import Kind
from klondike_qt.game.saved import Wanted
from klondike_qt.storage import digests
from klondike_qt.storage.store import SqliteStore
from support.games import hurry
from support.stores import (
    FILE,
    ONE,
    THREE,
    WINS,
    finish_backup,
    merge,
    merge_strays,
    posix_only,
    sql,
)

GAMES = (ONE, THREE, Rules.VEGAS_1)
RUNS = int(os.environ.get("STATE_MACHINE_RUNS", 6))


class Notes:
    """What the player saw, on either machine."""

    def __init__(self):
        self.tables = set()  # A round, and the moves that stood after one was made.
        self.wins = {}  # By round, the first.
        self.counted = set()  # The rounds that should count: a deal, with a move made.
        self.seconds = 0
        self.hidden = {}  # By round and ending: whether it was last hidden, or shown again.
        self.helped = set()
        self.wall = count(1_800_000_000)
        self.deals = count(1000)


class Machine:
    def __init__(self, directory, notes, chance):
        self.directory, self.notes, self.chance, self.now = directory, notes, chance, 0.0
        self.file = directory / FILE
        self.launch()

    def launch(self):
        clock = Clock(lambda: self.now, lambda: next(self.notes.wall))
        self.game = Game(SqliteStore(self.directory), clock, lambda *_: next(self.notes.deals))
        self.game.store.back_up()
        finish_backup()

    def note(self, round_):
        if round_.is_touched:
            self.notes.tables.add((round_.id, round_.link().moves))
        if round_.kind is Kind.DEAL and round_.played:
            self.notes.counted.add(round_.id)
            if round_.position.is_won:
                self.notes.wins.setdefault(round_.id, round_.ending)

    def make(self, move):
        game = self.game
        game.tick()
        pace = 1 if self.directory.name == "laptop" else 2  # Or two moves could pass for one.
        self.now += pace
        self.notes.seconds += pace * game.clock_running
        round_ = game.round
        assert game.play(move)
        self.note(round_)

    def play(self):
        for _ in range(self.chance.randint(1, 4)):
            if not self.game.position.is_won and (moves := self.game.position.legal_moves()):
                self.make(self.chance.choice(moves))

    def come_near_a_win(self):
        line = self.chance.choice(WINS[:3])
        self.game.open(line.start)
        if not self.game.round.steps:
            hurry(self.game, line.moves[:-4])
            self.make(line.moves[-4])

    def finish(self):
        round_ = self.game.round
        self.game.finish()
        self.note(round_)

    def undo(self):
        self.game.undo()

    def restart(self):
        self.clear_with(self.game.restart)

    def new_deal(self):
        self.clear_with(self.game.new_deal)

    def clear_with(self, command):
        round_ = self.game.round
        command()
        self.note(round_)

    def bring_back(self):
        self.game.bring_back()

    def resume(self):
        if waiting := self.game.waiting():
            self.game.resume(self.chance.choice(waiting).id)

    def switch(self):
        self.game.switch(self.chance.choice(GAMES))

    def practise(self):
        self.game.open(Link.to_table(Link(self.chance.randint(1, 3), 1).position()))

    def take_help(self):
        self.game.note_advice()
        self.notes.helped.add(self.game.round.start.deal)

    def reset_or_undo_it(self):
        rules, ledger = self.chance.choice(GAMES[:2]), self.game.ledger
        before = self.shown(rules)
        self.chance.choice([ledger.reset_statistics, ledger.undo_reset])(rules)
        after = self.shown(rules)
        self.notes.hidden |= {key: key in before for key in before ^ after}

    def shown(self, rules):
        return {(r.round_id, r.ended_at) for r in self.game.store.history(rules, 0, 999)}

    def quit_and_start(self):
        self.game.store.close()
        self.launch()

    def be_killed_and_start(self):
        left = shutil.copytree(self.directory, self.directory.with_name("left"))
        self.game.store.close()
        shutil.rmtree(self.directory)
        left.rename(self.directory)
        self.launch()

    def take_strays(self):
        merge_strays(self.game)

    def get(self, other, how):
        """A sync program carries only the file, which may lack the last few steps."""
        if how == "import":
            merge(
                self.game, shutil.copytree(other.directory, self.directory.with_name("usb")) / FILE
            )
            shutil.rmtree(self.directory.with_name("usb"))
        elif how == "conflict":
            shutil.copy(
                other.file, self.file.with_name(f"klondike ({next(self.notes.deals)}).sqlite")
            )
        elif how == "replace":
            shutil.copy(other.file, self.directory / "incoming").replace(self.file)
        else:
            shutil.copy(other.file, self.file)
        self.game.save()
        self.game.follow_store()

    def standing(self):
        """Everything that should end alike on both."""
        store = self.game.store
        records = sql(self.file, "SELECT round, line, part, entries FROM records ORDER BY 1, 2, 3")
        touched = {n for (n,) in sql(self.file, "SELECT id FROM rounds WHERE state != 'untouched'")}
        return (
            [(store.statistics(rules), store.history(rules, 0, 999)) for rules in GAMES],
            store.waiting(Wanted()),
            [row for row in records if row[0] in touched],
        )


DOINGS = {
    Machine.play: 10,
    Machine.come_near_a_win: 3,
    Machine.finish: 2,
    Machine.undo: 2,
    Machine.restart: 2,
    Machine.new_deal: 3,
    Machine.bring_back: 2,
    Machine.resume: 5,
    Machine.switch: 1,
    Machine.practise: 1,
    Machine.take_help: 1,
    Machine.reset_or_undo_it: 2,
    Machine.quit_and_start: 1,
    Machine.be_killed_and_start: 1,
    Machine.take_strays: 3,
    Machine.get: 6,
}


def tables_in(line):
    """The moves that stood after each entry, worked out apart from the game's own reading."""
    attempts, closed = [[[], 0]], False
    yield ()
    for _, deed in line:
        steps, cursor = attempt = attempts[-1]
        if isinstance(deed, Step):
            attempt[:], closed = ([*steps[:cursor], deed.moves], cursor + 1), False
        elif isinstance(deed, Went):
            attempt[1], closed = deed.cursor, False
        elif isinstance(deed, Ended):
            closed = True
        elif deed is Act.BRING_BACK:
            attempts, closed = attempts[: None if closed else -1], False
        elif deed in (Act.RESTART, Act.RESTART_FROM_DEAD_END):
            attempts.append([[], 0])
        steps, cursor = attempts[-1]
        yield sum(steps[:cursor], ())


@posix_only
@pytest.mark.parametrize("seed", range(RUNS))
def test_nothing_is_lost_nothing_counts_twice_and_both_end_alike(tmp_path, monkeypatch, seed):
    monkeypatch.setattr(digests, "WORTH_KEEPING", 2)
    chance, notes = Random(seed), Notes()
    both = [Machine(tmp_path / name, notes, chance) for name in ("desktop", "laptop")]
    for doing in chance.choices([*DOINGS], [*DOINGS.values()], k=150):
        here, there = chance.sample(both, 2)
        if doing is Machine.get:
            here.get(there, chance.choice(["import", "conflict", "replace", "overwrite"]))
        else:
            doing(here)
        finish_backup()
        assert (here.game.store.trouble, here.game.store.repairs) == (None, [])
        figures, listed = here.game.store.statistics(ONE), here.game.store.history(ONE, 0, 999)
        wins = sum(result.ending.outcome is Outcome.WON for result in listed)
        assert (figures.results, figures.won) == (len(listed), wins)
    for machine in both:
        machine.take_strays()
    for here, there in (both, both[::-1], both):
        here.get(there, "import")
    desktop, laptop = both
    alike = desktop.standing()
    assert alike == laptop.standing()
    for here, there in (both, both[::-1]):
        here.get(there, "import")
        assert here.standing() == alike

    store = desktop.game.store
    rounds = {round_id: store.read_round(round_id) for round_id, _ in notes.tables}
    lines = [(n, line) for n, r in rounds.items() for line in (r.record.line, *r.record.parted)]
    assert notes.tables <= {(n, moves) for n, line in lines for moves in tables_in(line)}
    seconds = sum(round_.seconds + round_.record.earlier_seconds() for round_ in rounds.values())
    assert seconds == notes.seconds
    assert all(store.was_helped(deal) for deal in notes.helped - {None})
    shown = {key for rules in GAMES for key in desktop.shown(rules)}
    results = sql(desktop.file, "SELECT round, ended_at FROM results")
    assert shown == {key for key in results if not notes.hidden.get(key)}

    for rules in GAMES:
        while store.can_undo_reset(rules):
            desktop.game.ledger.undo_reset(rules)
    history = [result for rules in GAMES for result in store.history(rules, 0, 999)]
    wins = {r.round_id: r.ending for r in history if r.ending.outcome is Outcome.WON}
    assert wins == notes.wins
    assert sum(store.statistics(rules).played for rules in GAMES) == len(notes.counted)
    for machine in both:
        machine.game.store.close()
