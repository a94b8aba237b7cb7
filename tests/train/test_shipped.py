from collections import Counter

import pytest

from klondike_qt.analysis.habits import Habit
from klondike_qt.engine.position import positions_along
from klondike_qt.engine.rules import Rules
from klondike_qt.solver.fair.boards import shows_a_card
from klondike_qt.train.puzzle import LEVELS
from klondike_qt.train.shipped import FOLDER, Shipped

HEADING = b"link\tright\twrong\thabit\tlevel\n"
GOOD = b"klondike://deal/1?draw=1\tAHF\tD\tmissed-move\t1\n"
LINK = b"klondike://deal/1?draw=3&moves=D"


def test_they_cover_every_habit_game_and_level():
    rows = Shipped(pytest.fail).rows
    lines = sum(len(file.read_text().splitlines()) - 1 for file in FOLDER.glob("*.tsv"))
    assert len(rows) == lines >= 600
    habits = Counter(row.habit for row in rows)
    assert min(habits[habit] for habit in Habit) >= 25
    assert {row.rules for row in rows} == set(Rules)
    kinds = Counter((row.rules.draw, row.level) for row in rows)
    assert min(kinds[draw, level] for draw in (1, 3) for level in LEVELS) >= 25


def test_every_row_is_legal_and_no_line_goes_past_a_card_that_shows():
    shipped = Shipped(pytest.fail)
    for row in shipped.rows:
        puzzle = shipped.puzzle(row.key)
        assert (puzzle.key, puzzle.link.rules) == (row.key, row.rules)
        for line in (puzzle.right, puzzle.wrong):
            shows = list(map(shows_a_card, positions_along(puzzle.view, line), line))
            assert shows and not any(shows[:-1]), row.place
            assert shows[-1] or line is puzzle.wrong, row.place


@pytest.mark.parametrize(
    "row",
    [
        LINK + b"\tAHF",
        LINK + b"\tAHF\tD\tmissed-move\t1\textra",
        LINK + b"\tAHF\tD\tnail-biting\t1",
        LINK + b"\tAHF\tD\tmissed-move\t4",
        LINK + b"\tAHF\tD\tmissed-move\t",
        LINK + b"\tAHF\tD\tmissed-move\t\xff",
        b"klondike://deal/x?draw=3\tAHF\tD\tmissed-move\t1",
        b"\tAHF\tD\tmissed-move\t1",
        # The rest show only when they are played.
        LINK + b".KSF\tAHF\tD\tmissed-move\t1",
        LINK + b".\xff\tAHF\tD\tmissed-move\t1",
        LINK + b"\tKSF\tD\tmissed-move\t1",
        LINK + b"\tAHF\tKSF\tmissed-move\t1",
        LINK + b"\tXXF\tD\tmissed-move\t1",
        LINK + b"\tAHF\tD..\tmissed-move\t1",
        LINK + b"\t\tD\tmissed-move\t1",
        LINK + b"\tAHF\t\tmissed-move\t1",
        LINK + b"\tD\tD\tmissed-move\t1",
        LINK + b"\tAHF.D\tD\tmissed-move\t1",
    ],
)
def test_a_damaged_row_is_skipped_and_logged_once(tmp_path, row):
    (tmp_path / "some.tsv").write_bytes(HEADING + row + b"\n" + GOOD)
    said = []
    shipped = Shipped(said.append, tmp_path)
    keys = [each.key for each in shipped.rows]
    opened = [puzzle.link.draw for puzzle in map(shipped.puzzle, keys * 2) if puzzle]
    assert opened == [1, 1] and len(shipped.rows) == 1
    assert len(said) == 1 and "some.tsv, line 2" in said[0]


def test_a_damaged_file_spoils_no_other(tmp_path):
    (tmp_path / "empty.tsv").touch()
    (tmp_path / "folder.tsv").mkdir()
    (tmp_path / "headless.tsv").write_bytes(GOOD * 50)
    (tmp_path / "some.tsv").write_bytes(b"\xef\xbb\xbf" + (HEADING + GOOD).replace(b"\n", b"\r\n"))
    said = []
    assert len(Shipped(said.append, tmp_path).rows) == 1
    assert len(said) == 3
