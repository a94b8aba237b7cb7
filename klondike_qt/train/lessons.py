"""The lessons: one for each habit, with what it is worth and an example. See docs/train.md."""

from collections.abc import Mapping
from typing import NamedTuple

from klondike_qt.analysis.habits import Habit
from klondike_qt.engine.cards import Card
from klondike_qt.engine.moves import Move, read_moves


class Lesson(NamedTuple):
    habit: Habit
    # By the draw: the wins in 100 rounds that a model pupil loses without it, where it applies.
    worth: Mapping[int, float | None]
    example: str  # A link: a numbered deal, and its moves up to the choice.
    line: tuple[Move, ...]  # What the example plays from there.
    tempting: tuple[Move, ...]  # What the habit would play instead. Nothing, to give up.

    @property
    def cards(self) -> dict[str, Card]:
        """Those that the example moves, by the names that its caption has for them."""
        played = [move.card for move in self.line if move.card]
        cards = dict(zip(("first", "second"), played, strict=False), last=played[-1])
        if self.tempting and (card := self.tempting[-1].card):
            cards["tempting"] = card
        return cards


LESSONS = (  # In order of worth, over both draws. The figures are benchmarks/pupil.py's.
    Lesson(
        Habit.IDLE_CARD,
        {1: 29.2, 3: 10.2},
        "klondike://deal/29?draw=3&moves=D.D.D.D.D.D.D.D.D.D.D.D.D.D.ASF.2SF.D.D.D.D.D.D",
        read_moves("D.D.7S1.6D1"),
        read_moves("5S5"),
    ),
    Lesson(
        Habit.MISSED_MOVE,
        {1: 16.3, 3: 8.6},
        "klondike://deal/539?draw=3&moves=D.D.D.D.D.D.D.D.2H5.D.D.D.D.D.D",
        read_moves("7S1.6H1.5C1"),
        read_moves("D.D.8D6"),
    ),
    Lesson(
        Habit.GAVE_UP,
        {1: 11.6, 3: 9.5},
        "klondike://deal/1100?draw=3&moves=D.D.D.D.D.D.D.D.ASF.2C6.5S4.4H4.ACF.2CF.3D2.D.D.D.D."
        "2SF.D.D.D.D.D.D.D.D.D.7D6.D.D.D.6C6.D.5D6.4C6.D.D.D.D.D.3SF.D.8D2.D.D.D.D.D.D.7S2.6H2."
        "8S4.D.TC3.9H3.QH5.D.D.D.D.D.JC5.D.D.D.D.D.D.TH5.9C5",
        read_moves("3S7.2D7"),
        (),
    ),
    Lesson(
        Habit.WRONG_COLUMN,
        {1: 11.0, 3: 6.3},
        "klondike://deal/128?draw=3&moves=D.D.D.D.D.D.D.D.ADF",
        read_moves("TD1"),
        read_moves("TH1"),
    ),
    Lesson(
        Habit.WRONG_KING,
        {1: 4.8, 3: 5.0},
        "klondike://deal/1852?draw=3&moves=D.D.D.D.D.D.D.D.ACF.AHF.D.D.QC3.D.D.D.D.D.D.D.D.D.D.D."
        "D.2HF.D.D.D.D.D.D.D.D.D.D.D.D.2CF.3CF.9D6.D.D.D.D",
        read_moves("D.D.D.KD1.QS1"),
        read_moves("KS1"),
    ),
    Lesson(
        Habit.STOCK_SHIFT,
        {1: None, 3: 6.9},
        "klondike://deal/170?draw=3&moves=D.D.D.D.D.D.D.D.AHF.D.D.D.6H2.D.D.D.D.D.D.D.D.D.D.D.D."
        "D.5C1.4D1.7S3.3C1.6D3.KC1.8S4.D.D.D.D.D.D",
        read_moves("D.D.3H6.TC7.9D7"),
        read_moves("5S2"),
    ),
    Lesson(
        Habit.EARLY_HOME,
        {1: 3.0, 3: 3.1},
        "klondike://deal/997?draw=3&moves=D.D.D.D.D.D.D.D.ACF.AHF.2CF.ASF",
        read_moves("2D4"),
        read_moves("3CF"),
    ),
    Lesson(
        Habit.LOOK_FIRST,
        {1: 2.5, 3: 1.5},
        "klondike://deal/592?draw=3",
        read_moves("D.D.D.D.D.D.D.D.D.D.D.D.D.D.8D3.7C3"),
        read_moves("9C4"),
    ),
)
