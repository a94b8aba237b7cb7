import os
import random
import re
import shutil
import sqlite3
import threading

import pytest

from klondike_qt.storage import backups, data_file, figures, files, round_rows, schema
from klondike_qt.storage.trouble import RepairKind
from support.stores import (
    ONE,
    abandon,
    draw,
    everything,
    finish_backup,
    other_program,
    posix_only,
    program,
    sql,
    stored,
    tally,
    win,
)

PAGE = 4096


def spoil(file, table):
    [(page,)] = sql(file, "SELECT rootpage FROM sqlite_master WHERE name = ?", table)
    with file.open("r+b") as opened:
        opened.seek((page - 1) * PAGE)
        opened.write(b"\xff" * PAGE)


def foreign(file):
    file.unlink()
    sql(file, "CREATE TABLE recipes (name)")


def disorder(file):
    """Reverses the rounds within their page, which SQLite then lists but cannot look up."""
    [(page,)] = sql(file, "SELECT rootpage FROM sqlite_master WHERE name = 'rounds'")
    data, at = bytearray(file.read_bytes()), (page - 1) * PAGE + 8
    cells = [data[n : n + 2] for n in range(at, at + 2 * data[at - 4], 2)]
    data[at : at + 2 * len(cells)] = b"".join(reversed(cells))
    file.write_bytes(data)


HARMS = {
    "rounds out of order": disorder,
    "a journal of no known kind": lambda f: f.write_bytes(f.read_bytes().replace(b"\2", b"R", 1)),
    "emptied": lambda file: os.truncate(file, 0),
    "cut to a byte": lambda file: os.truncate(file, 1),
    "cut to a page": lambda file: os.truncate(file, PAGE),
    "cut in half": lambda file: os.truncate(file, file.stat().st_size // 2),
    "cut by a byte": lambda file: os.truncate(file, file.stat().st_size - 1),
    "zeroed": lambda file: file.write_bytes(bytes(file.stat().st_size)),
    "overwritten": lambda file: file.write_bytes(random.Random(1).randbytes(50_000)),
    "another program's": foreign,
    "a table dropped": lambda file: sql(file, "DROP TABLE records"),
    "a page of records spoilt": lambda file: spoil(file, "records"),
    "a page of results spoilt": lambda file: spoil(file, "results"),
}


def back_up(store):
    store.back_up()
    finish_backup()
    store.retry()


@pytest.fixture
def always_due(monkeypatch):
    monkeypatch.setattr(data_file, "BACK_UP_EVERY", 0)


@pytest.mark.parametrize("harm", HARMS)
def test_a_damaged_file_is_set_aside_and_the_backup_takes_its_place(evening, start, file, harm):
    HARMS[harm](file)
    remains = file.read_bytes()
    game = start()
    [(kind, aside, _)] = game.store.repairs
    assert (kind, aside.read_bytes()) == (RepairKind.RESTORED, remains)
    assert (everything(game.store), game.store.trouble) == (evening, None)
    draw(game)
    assert stored(file.parent) == everything(game.store)


def test_with_no_backup_the_game_starts_afresh_and_keeps_each_damaged_file(start, file):
    asides = []
    for junk in (b"", b"junk"):
        shutil.rmtree(file.with_name("backups"), ignore_errors=True)
        file.write_bytes(junk)
        game = start()
        [(kind, aside, _)] = game.store.repairs
        assert (kind, game.store.trouble) == (RepairKind.STARTED_AFRESH, None)
        asides.append(aside)
        game.store.close()
    assert [aside.read_bytes() for aside in asides] == [b"", b"junk"]


def test_a_deleted_file_comes_back(evening, start, file):
    file.unlink()
    game = start()
    assert [repair[:2] for repair in game.store.repairs] == [(RepairKind.RESTORED, None)]
    assert everything(game.store) == evening


@pytest.mark.parametrize("harm", ["emptied", "cut in half", "a page of results spoilt"])
def test_a_bad_backup_is_passed_over(evening, start, file, harm):
    game = start()
    abandon(game)
    game.store.close()
    HARMS[harm](backups.newest_first(file)[0])
    file.write_bytes(b"")
    assert everything(start().store) == evening


@pytest.mark.parametrize("harm", ["emptied", "overwritten"])
def test_the_log_of_a_killed_game_is_set_aside_with_its_file(evening, start, file, harm):
    with other_program(file, "DELETE FROM results"):
        pass
    log = files.sidecar(file, "-wal").read_bytes()
    HARMS[harm](file)
    game = start()
    assert files.sidecar(game.store.repairs[0].path, "-wal").read_bytes() == log != b""
    assert everything(game.store) == evening


def test_a_file_that_was_killed_while_taking_in_its_log_is_not_damaged(evening, start, file):
    with other_program(file, "INSERT INTO settings VALUES ('long', zeroblob(50000))"):
        pass
    log = files.sidecar(file, "-wal").read_bytes()
    first_page = log[32 + 24 :][:PAGE]
    assert first_page.startswith(b"SQLite format 3")
    with file.open("r+b") as opened:
        opened.write(first_page)
    assert not files.check_header(file)
    assert stored(file.parent) == evening


@posix_only
@pytest.mark.parametrize("harm", ["emptied", "cut to a page", "overwritten", "another program's"])
def test_damage_during_play_loses_nothing(evening, start, file, harm):
    game, told = start(), []
    game.store.on_change = lambda: told.append(list(game.store.repairs))
    win(game)
    game.new_deal()
    abandon(game)
    if harm == "another program's":
        foreign(other := shutil.copy(file, file.with_name("other")))
        other.replace(file)
    else:
        HARMS[harm](file)
    remains = file.read_bytes()
    draw(game)
    [[(kind, aside, _)]] = told
    assert (kind, aside.read_bytes()) == (RepairKind.RESTORED, remains)
    assert tally(game) == (2, 0, 1)
    assert stored(file.parent) == everything(game.store)


@posix_only
def test_a_directory_deleted_during_play_loses_nothing(evening, start, data_dir):
    game = start()
    shutil.rmtree(data_dir)
    draw(game)
    assert game.ledger.statistics(ONE).won == 1
    assert stored(data_dir) == everything(game.store)


@posix_only
def test_a_log_deleted_during_play_loses_nothing(evening, start, file):
    game = start()
    win(game)
    files.sidecar(file, "-wal").unlink()
    game.new_deal()
    assert game.ledger.statistics(ONE).won == 2
    assert stored(file.parent) == everything(game.store)


@posix_only
def test_damage_just_before_quitting_loses_nothing(evening, start, file):
    game = start()
    win(game)
    saved = everything(game.store)
    file.write_bytes(b"")
    game.store.close()
    assert stored(file.parent) == saved


def test_damage_that_a_query_meets_is_mended_and_answered(evening, start, file):
    spoil(file, "results_in_order")
    game = start()
    draw(game)
    assert game.store.repairs == []
    assert game.ledger.statistics(ONE).won == 1
    assert [repair.kind for repair in game.store.repairs] == [RepairKind.RESTORED]
    assert stored(file.parent) == everything(game.store)


def reword(old, new):
    def harm(file):
        assert old in file.read_bytes()
        file.write_bytes(file.read_bytes().replace(old, new))

    return harm


def rewrite_view(file):
    with other_program(
        file,
        "PRAGMA writable_schema = ON",
        "UPDATE sqlite_master SET sql = replace(sql, 'integer', 'inaeger') WHERE type = 'view'",
    ):
        pass


DEFINITIONS = {
    "a word in the view, still in the log": rewrite_view,
    "a word in the view and the indexes": reword(b"'integer'", b"'inaeger'"),
    "a function that isn't text": reword(b"typeof(deal)", b"typ\xe5of(deal)"),
    "no longer SQL": reword(b"CREATE", b"CR\xffATE"),
    "a column's name": reword(b"accuracy", b"accuracx"),
    "a column's type": reword(b"seconds REAL", b"seconds TEXT"),
    "a table's name": reword(b"tablehelpedhelped", b"tablehelpexhelped"),
    "the view dropped": lambda file: sql(file, "DROP VIEW valid_results"),
    "an index dropped": lambda file: sql(file, "DROP INDEX results_by_round"),
}


@pytest.mark.parametrize("harm", DEFINITIONS)
def test_a_changed_definition_is_mended_with_no_need_of_a_backup(evening, start, file, harm):
    shutil.rmtree(file.with_name("backups"))
    DEFINITIONS[harm](file)
    remains = file.read_bytes()
    game = start()
    [(kind, aside, cause)] = game.store.repairs
    assert (kind, aside.read_bytes(), bool(cause)) == (RepairKind.MENDED, remains, True)
    assert (everything(game.store), game.store.trouble) == (evening, None)
    abandon(game)
    assert tally(game) == (1, 0, 1)
    assert stored(file.parent) == everything(game.store)


@pytest.mark.parametrize("harm", ["no longer SQL", "a column's name"])
def test_mending_needs_nothing_that_came_with_sqlite_3_37(evening, start, file, monkeypatch, harm):
    connect = sqlite3.connect

    def older(*arguments, **options):
        db = connect(*arguments, **options)
        db.set_authorizer(lambda _, name, value, *__: sqlite3.SQLITE_IGNORE * (value == "RESET"))
        return db

    monkeypatch.setattr(sqlite3, "connect", older)
    DEFINITIONS[harm](file)
    store = start().store
    assert ([r.kind for r in store.repairs], everything(store)) == ([RepairKind.MENDED], evening)


@posix_only
def test_a_definition_changed_during_play_is_mended(evening, start, file):
    game = start()
    rewrite_view(file)
    assert tally(game) == (1, 0, 0)
    assert [repair.kind for repair in game.store.repairs] == [RepairKind.MENDED]


@pytest.mark.skipif(sqlite3.sqlite_version_info < (3, 35), reason="needs DROP COLUMN")
def test_results_that_have_lost_a_column_come_from_the_backup(evening, start, file):
    sql(file, "DROP INDEX results_by_round")
    sql(file, "DROP INDEX results_in_order")
    sql(file, "ALTER TABLE results DROP COLUMN round")
    store = start().store
    assert [repair.kind for repair in store.repairs] == [RepairKind.RESTORED]
    assert everything(store) == evening


@pytest.mark.parametrize(
    ("bug", "error"),
    [
        (lambda db, rules: {}[rules], KeyError),
        (lambda db, rules: int("seven"), ValueError),
        (lambda db, rules: db.execute("SELECT stars FROM results"), sqlite3.OperationalError),
        (lambda db, rules: db.execute("SELECT ?", [rules]), sqlite3.ProgrammingError),
    ],
)
def test_a_bug_is_raised_as_one_and_harms_nothing(evening, start, file, monkeypatch, bug, error):
    game = start()
    monkeypatch.setattr(figures, "statistics", bug)
    with pytest.raises(error):
        game.store.statistics(ONE)
    draw(game)
    assert (game.store.trouble, game.store.repairs) == (None, [])
    assert stored(file.parent) == everything(game.store)


def test_a_bug_in_reading_a_round_sets_nothing_aside(evening, start, data_dir, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(TypeError):
        patch.setattr(round_rows, "Round", None)
        start()
    assert stored(data_dir) == evening


def test_damage_that_a_backup_meets_is_mended_and_never_copied(evening, start, file, always_due):
    spoil(file, "daily_wins")
    game, threads = start(), []
    game.store.on_change = lambda: threads.append(threading.current_thread())
    back_up(game.store)
    assert [repair.kind for repair in game.store.repairs] == [RepairKind.RESTORED]
    assert (threads, len(backups.newest_first(file))) == ([threading.current_thread()], 1)


def test_a_restore_does_not_undo_a_reset(evening, start, file):
    game = start()
    game.ledger.reset_statistics(ONE)
    back_up(game.store)
    game.store.close()
    file.write_bytes(b"")
    assert start().ledger.statistics(ONE).won == 0


def test_a_spoilt_result_that_an_index_still_lists_comes_from_the_backup(evening, start, file):
    file.write_bytes(re.sub(b"clean(?!')", b"clxan", file.read_bytes()))  # In no definition.
    store = start().store
    assert store.history(ONE, 0, 9) and everything(store) == evening
    assert [repair.kind for repair in store.repairs] == [RepairKind.RESTORED]


def test_no_byte_changed_anywhere_stops_the_game(evening, start, file):
    sound, chance = file.read_bytes(), random.Random(5)
    used = [at for at, byte in enumerate(sound) if byte and at != 63]  # 63 would mean "newer".
    for at in chance.sample(used, 40):
        file.write_bytes(sound[:at] + bytes([chance.randrange(256)]) + sound[at + 1 :])
        game = start()
        abandon(game)
        game.store.history(ONE, 0, 9), game.store.graded(ONE, 1), game.store.daily_wins(ONE)
        assert game.ledger.statistics(ONE).results >= 1
        assert game.store.trouble is None, at
        game.store.close()


KILLED_AT_A_RENAME = """
import os, pathlib, sys
from klondike_qt.storage.store import SqliteStore
left = [int(sys.argv[2])]
def watch(event, arguments):
    left[0] -= event == "os.rename"
    if not left[0]:
        os._exit(9)
sys.addaudithook(watch)
SqliteStore(pathlib.Path(sys.argv[1]))
"""


@pytest.mark.parametrize("rename", [1, 2, 3, 4])
def test_a_kill_during_a_repair_is_repaired_in_turn(evening, start, file, rename):
    with other_program(file, "DELETE FROM results"):
        pass
    file.write_bytes(b"junk")
    with program(KILLED_AT_A_RENAME, file.parent, rename) as process:
        assert process.wait() == 9
    assert everything(start().store) == evening
    assert [path.read_bytes() for path in file.parent.glob("damaged-*.sqlite")] == [b"junk"]


def test_backups_rotate_by_number(start, file, always_due):
    game = start()
    for _ in range(backups.KEEP + 2):
        abandon(game)
        back_up(game.store)
    counts = [sql(path, "SELECT count(*) FROM results") for path in backups.newest_first(file)]
    assert counts == [[(7,)], [(6,)], [(5,)], [(4,)], [(3,)]]
    assert len(list(file.with_name("backups").iterdir())) == backups.KEEP


@pytest.mark.parametrize("clock_jump", [-3600, 3600])
def test_a_backup_is_due_when_the_last_is_old(evening, start, file, clock_jump):
    game = start()
    draw(game)
    back_up(game.store)
    [backup] = backups.newest_first(file)
    os.utime(backup, (0, backup.stat().st_mtime + clock_jump))
    back_up(game.store)
    assert len(backups.newest_first(file)) == 2


def test_an_idle_table_makes_no_backups(start, file, always_due):
    game = start()
    back_up(game.store)
    back_up(game.store)
    game.store.close()
    assert len(backups.newest_first(file)) == 1


def test_saves_go_on_during_a_backup(start, file, monkeypatch):
    copying, played, version_of = threading.Event(), threading.Event(), schema.version_of

    def held_up(db):
        version = version_of(db)
        if threading.current_thread().name.startswith("backup") and db.in_transaction:
            copying.set()
            played.wait()
        return version

    monkeypatch.setattr(schema, "version_of", held_up)
    game, told = start(), []
    game.store.on_change = lambda: told.append(game.store.trouble)
    game.store.back_up()
    try:
        assert copying.wait(60)
        win(game)
        assert (told, sql(file, "SELECT count(*) FROM results")) == ([], [(1,)])
    finally:
        played.set()
    finish_backup()
    assert sql(backups.newest_first(file)[0], "SELECT count(*) FROM results") == [(0,)]

    if os.name == "posix":  # The win came too late for that backup, and survives its restoring.
        game.store.retry()
        file.write_bytes(b"")
        assert game.ledger.statistics(ONE).won == 1
