"""Puzzles whose answers stay put, and rounds that hold them as mistakes."""

from klondike_qt.analysis.habits import Habit
from klondike_qt.engine import read_link
from klondike_qt.engine.moves import DRAW, read_moves, write_moves
from klondike_qt.game.skill import Account, Charge, Grade
from klondike_qt.solver.fair.version import COACH_VERSION
from klondike_qt.train.puzzle import Puzzle

# The 5 of diamonds is five draws away, and takes the 4 of clubs off a face-down card. Sending the
# ace of hearts home shifts the stock, so that it no longer comes up.
SHIFT = Puzzle(
    read_link(
        "klondike://deal/18?draw=3&moves=5H4.JC1.8H2.JD3.D.ADF.2DF.KD5.QS5.8S6.4D7.D.D.D.D.KC3.QD3"
        ".TS5.9D5.D.7S2.3DF.3C6.6D2.5C2.TH3.4S4.9C3.4DF.4H3.D.7D5.6C5.D.KH1.3H5.ACF.D.D.ASF"
    ),
    read_moves("D.D.D.D.D.5D6.4C6"),
    read_moves("AHF"),
    Habit.STOCK_SHIFT,
)
# The king of spades would take the only empty column.
KING = Puzzle(
    read_link(
        "klondike://deal/24?draw=1&moves=ACF.5C4.6S6.6H2.D.D.D.ADF.D.4D2.D.D.3H1.D.3S2.D.D.TD3.D.D"
        ".D.8S7.7D7.TH5.9C3.2S1.8H3.7S3.4C2.5H7.KC1.D.D.4H4.D"
    ),
    (DRAW,),
    read_moves("KS2"),
    Habit.WRONG_KING,
)


def write_puzzles(folder, puzzles, *other_rows):
    rows = [
        f"{each.link}\t{write_moves(each.right)}\t{write_moves(each.wrong)}"
        f"\t{each.habit}\t{each.level}"
        for each in puzzles
    ]
    folder.mkdir(exist_ok=True)
    text = "\n".join(["link\tright\twrong\thabit\tlevel", *rows, *other_rows])
    (folder / "puzzles.tsv").write_text(text, encoding="utf-8")
    return folder


def charge(puzzle, cost=20):
    lines = puzzle.link.moves, puzzle.wrong, puzzle.right
    return Charge(puzzle.habit, cost, 60, *map(write_moves, lines))


def end_with(game, start, *charges, lost=10):
    """Ends a round of that deal, with these as its review's findings, and goes on to another."""
    game.open(start.start)
    game.play(DRAW)
    round_id = game.round.id
    game.new_deal()
    game.play(DRAW)
    grade = Grade(Account(60, 1000, lost), charges)
    game.store.keep_grade(game.store.papers(round_id), COACH_VERSION, grade)
