"""The game's store: its saves and questions, in terms of the database in use."""

import sqlite3
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path

from klondike_qt.engine import Link, Move
from klondike_qt.engine.moves import read_moves, write_moves
from klondike_qt.engine.rules import Rules
from klondike_qt.game.results import DailyWin, Result, Statistics
from klondike_qt.game.rounds import Round, Summary
from klondike_qt.game.saved import Papers, Saved, StoreError, Try, Wanted
from klondike_qt.game.settings import Settings, is_valid
from klondike_qt.game.skill import Charge, Grade, Graded
from klondike_qt.storage import figures, grade_rows, result_rows, round_rows, schema, try_rows
from klondike_qt.storage.database import REPLACED, TABLE, Database
from klondike_qt.storage.keeper import Keeper
from klondike_qt.storage.merge import Brought
from klondike_qt.storage.trouble import Repair, RepairKind


class SqliteStore(Keeper):
    def __init__(self, directory: Path | None) -> None:
        super().__init__(directory)
        try:
            self._saved = self._use(self._load, reopen=True)
        except BaseException:  # Nobody else can close it, and Windows would keep it locked.
            self._close_file()
            raise
        self._chosen = self._saved.settings

    def load(self) -> Saved:
        return self._saved

    def save(self, saved: Saved, *others: Round) -> None:
        # Only what was chosen, so that defaults never replace what a file out of reach holds.
        self._settings.update(saved.settings._asdict().items() - self._chosen._asdict().items())
        self._chosen = saved.settings
        self._settings[TABLE] = saved.round and saved.round.id
        self._settings[REPLACED] = " ".join(map(str, saved.replaced))
        rounds = [*others, *filter(None, [saved.round])]
        self._write(lambda it: it.save(rounds, self._settings, self._moment))

    def moment(self, wall: float) -> int:
        self._moment = max(self._moment + 1, int(wall * 1000))
        return self._moment

    def read_round(self, round_id: int) -> Round | None:
        return self._use(lambda it: _read_round(it, round_id))

    def summaries(self, round_ids: list[int]) -> list[Summary]:
        return self._use(lambda it: it.summaries(round_ids))

    def waiting(self, wanted: Wanted) -> list[Summary]:
        return self._use(lambda it: it.waiting(wanted))

    def note_help(self, deal: int) -> None:
        self._run("INSERT OR IGNORE INTO helped VALUES (?)", deal)

    def was_helped(self, deal: int) -> bool:
        return self._use(lambda it: _was_helped(it, deal))

    def note_day(self, rules: Rules, day: date) -> None:
        if not self.was_opened(rules, day):
            self._run("INSERT OR IGNORE INTO days VALUES (?, ?)", rules.value, day.isoformat())

    def was_opened(self, rules: Rules, day: date) -> bool:
        query = "SELECT 1 FROM days WHERE game = ? AND day = ?"
        return bool(self._ask(query, rules.value, day.isoformat()))

    def keep_par(self, start: Link, coach: int, line: tuple[Move, ...]) -> None:
        row = start.rules.value, start.deal, coach, write_moves(line)
        self._run("INSERT OR REPLACE INTO pars VALUES (?, ?, ?, ?)", *row, durably=False)

    def par(self, start: Link, coach: int) -> tuple[Move, ...] | None:
        query = "SELECT line FROM pars WHERE game = ? AND deal = ? AND coach = ?"
        with suppress(ValueError):  # A spoilt one can be worked out again.
            line = read_moves(str(self._ask(query, start.rules.value, start.deal, coach) or ""))
            return line if start.opening().after(line).is_won else None
        return None

    def ungraded(self, coach: int) -> list[tuple[int, Rules]]:
        return self._use(lambda it: grade_rows.ungraded(it.db, coach))

    def papers(self, round_id: int) -> Papers:
        return self._use(lambda it: grade_rows.papers(it.db, round_id))

    def keep_grade(self, papers: Papers, coach: int, grade: Grade) -> None:
        def keep(database: Database) -> None:
            assert isinstance(papers, grade_rows.Papers)
            with database.writing(durably=False):
                grade_rows.keep(database.db, papers, coach, grade)

        self._use(keep)  # It is not caught up with, since it can be worked out again.

    def graded(self, rules: Rules, coach: int) -> tuple[list[Graded], int]:
        return self._use(lambda it: grade_rows.graded(it.db, rules, coach))

    def charges(self, round_ids: Sequence[int]) -> list[Charge]:
        return self._use(lambda it: grade_rows.charges(it.db, round_ids))

    def mistakes(self, coach: int, least_cost: float) -> Iterator[tuple[Link, Charge]]:
        return self._use(lambda it: grade_rows.mistakes(it.db, coach, least_cost))

    def mistakes_in(self, start: Link) -> list[Charge]:
        return self._use(lambda it: grade_rows.mistakes_in(it.db, start))

    def note_try(self, try_: Try) -> None:
        moment = self.moment(try_.tried_at)

        def write(database: Database) -> None:
            with database.writing(durably=True):
                try_rows.add(database.db, try_, moment)

        self._write(write)

    def tries(self) -> list[Try]:
        return self._use(lambda it: try_rows.in_order(it.db))

    def statistics(self, rules: Rules) -> Statistics:
        return self._use(lambda it: figures.statistics(it.db, rules))

    def history(self, rules: Rules, skip: int, count: int) -> list[Result]:
        return self._use(lambda it: result_rows.history(it.db, rules, skip, count))

    def daily_wins(self, rules: Rules) -> dict[date, DailyWin]:
        return self._use(lambda it: figures.daily_wins(it.db, rules))

    def days_under_way(self, rules: Rules) -> set[date]:
        return self._use(lambda it: figures.days_under_way(it.db, rules))

    def reset_statistics(self, rules: Rules, moment: int) -> None:
        self._change_results(lambda db: result_rows.hide(db, rules, moment), moment)

    def undo_reset(self, rules: Rules, moment: int) -> None:
        reset = self._use(lambda it: result_rows.last_hidden_at(it.db, rules))
        self._change_results(lambda db: result_rows.unhide(db, rules, reset, moment), moment)

    def can_undo_reset(self, rules: Rules) -> bool:
        return self._use(lambda it: result_rows.last_hidden_at(it.db, rules)) is not None

    def merging(self, source: sqlite3.Connection, is_own: bool) -> Generator[float, None, Brought]:
        """Merges a stretch at a time, and yields the share that is done. Play can go on between.

        A source that `is_own` is the file that another has replaced, and the news is then what
        that other brought. Raises StoreError if the file is out of reach, or changes meanwhile.
        """
        file, brought = self._write_now(lambda it: it), Brought()
        self._moment = max(self._moment, schema.latest_moment(source))
        ways = [(file, source, brought)]
        if is_own:
            own, run = Database(source), self._this_run.db
            ways = [(own, run, Brought()), (own, file.db, brought), (file, source, Brought())]
        for done, (into, out_of, news) in enumerate(ways):
            go_on = partial(_next_stretch, into.merging(out_of, news), file)
            while (share := self._write_now(go_on)) is not None:
                yield (done + share) / len(ways)
        self.back_up(even_if_recent=True)  # What came is in no other backup.
        return brought

    def _run(self, statement: str, *values: object, durably: bool = True) -> None:
        self._write(lambda it: it.run(statement, *values, durably=durably))

    def _ask(self, query: str, *values: object) -> object:
        """The first value of the first row, or None."""
        return self._use(lambda it: (it.db.execute(query, values).fetchone() or [None])[0])

    def _change_results(self, change: Callable[[sqlite3.Connection], None], moment: int) -> None:
        def write(database: Database) -> None:
            with database.writing(durably=True):
                change(database.db)
                schema.keep_moment(database.db, moment)

        self._write_now(write)
        write(self._this_run)
        self.back_up(even_if_recent=True)  # Or a repair would undo it.

    def _load(self, database: Database) -> Saved:
        defaults, stored = Settings._field_defaults, database.settings
        self._settings = {}
        for name in stored.keys() & defaults.keys():  # The rest are left alone.
            value = stored[name]
            if isinstance(defaults[name], bool) and value in (0, 1):
                value = bool(value)
            if not is_valid(name, value):
                value = defaults[name]
                self.repairs.append(Repair(RepairKind.SETTING_RESET, cause=name))
            self._settings[name] = value
        database.save((), self._settings, self._moment)
        table, replaced = stored.get(TABLE), str(stored.get(REPLACED, "")).split()
        if isinstance(table, int) and not round_rows.fetch(database.db, table):
            schema.check(database.db, every_page=True)
        return Saved(
            _read_round(database, table) if isinstance(table, int) else None,
            [int(word) for word in replaced if word.isdecimal() and int(word) < 2**63],
            Settings(**self._settings),
        )


def _next_stretch(stretches: Iterator[float], file: Database, in_use: Database) -> float | None:
    if in_use is not file:
        raise StoreError("another program has changed the data file")
    return next(stretches, None)


def _read_round(database: Database, round_id: int) -> Round | None:
    round_ = database.read_round(round_id)
    if round_ and round_.start.deal is not None:
        round_.helped |= _was_helped(database, round_.start.deal)
    return round_


def _was_helped(database: Database, deal: int) -> bool:
    return bool(database.db.execute("SELECT 1 FROM helped WHERE deal = ?", (deal,)).fetchall())
