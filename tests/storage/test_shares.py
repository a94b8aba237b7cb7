"""A data directory on a share that refuses shared memory, as the system's `mmap` is made to."""

import shutil
import subprocess
import sys

import pytest

from klondike_qt.storage import backups, files
from support.stores import ONE, RELEASE_2_0, program, sql, stored

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs LD_PRELOAD")

REFUSAL = """
#include <errno.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>
void *mmap64(void *at, size_t size, int rights, int flags, int file, off_t offset) {
    if (flags & MAP_SHARED && rights & PROT_WRITE) return errno = ENODEV, MAP_FAILED;
    return (void *)syscall(SYS_mmap, at, size, rights, flags, file, offset);
}
void *mmap(void *, size_t, int, int, int, off_t) __attribute__((alias("mmap64")));
"""
PLAYER = """
import pathlib, sys
from support import stores
game = stores.start(pathlib.Path(sys.argv[1]))
game.store.back_up(even_if_recent=True)
stores.win(game, stores.WINS[1])
game.new_deal()
stores.draw(game, 3)
print(game.store.trouble, game.store.repairs, game.store._file._logs)
input()
"""


@pytest.fixture(scope="module")
def share(tmp_path_factory):
    library = tmp_path_factory.mktemp("share") / "refuse.so"
    command = ["cc", "-shared", "-fPIC", "-x", "c", "-o", library, "-"]
    subprocess.run(command, input=REFUSAL, text=True, check=True)
    return {"LD_PRELOAD": str(library)}


def killed_by_2_0(file):
    for ending in ("", "-wal"):
        shutil.copy(RELEASE_2_0 / f"killed.sqlite{ending}", files.sidecar(file, ending))
    return 1


@pytest.mark.parametrize("before", [lambda file: 0, killed_by_2_0])
def test_it_saves_and_backs_up_there_and_a_kill_loses_nothing(share, file, before):
    wins = before(file)
    for _ in range(2):
        with program(PLAYER, file.parent, env=share) as player:
            assert player.stdout.readline() == "None [] False\n"
    found = stored(file.parent)
    assert (len(found.results[ONE]), found.rounds[-1]["now"].moves) == (wins + 2, 3)
    assert sql(backups.newest_first(file)[0], "SELECT count(*) > 0 FROM results") == [(1,)]


HALF_WRITTEN = """
import sqlite3, sys
db = sqlite3.connect(sys.argv[1], isolation_level=None)
for statement in ["PRAGMA journal_mode = DELETE", "PRAGMA cache_size = 1", "BEGIN",
    "DELETE FROM results", "INSERT INTO settings VALUES ('long', zeroblob(500000))"]:
    db.execute(statement)
print("ready")
input()
"""


def test_a_save_that_a_kill_cut_short_there_is_rolled_back(evening, file):
    with program(HALF_WRITTEN, file) as writer:
        assert writer.stdout.readline() == "ready\n"
    assert files.has_log(file, "-journal")
    assert stored(file.parent) == evening
