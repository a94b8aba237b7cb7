"""The lessons: one for each habit, with what it is worth and an example."""

from collections.abc import Mapping
from typing import NamedTuple

from klondike_qt.analysis.habits import Habit
from klondike_qt.engine.moves import Move, read_moves


class Lesson(NamedTuple):
    habit: Habit
    # By the draw: the wins in 100 rounds that a model pupil loses without it, where it applies.
    worth: Mapping[int, float | None]
    example: str  # A link: a numbered deal, and its moves up to the choice.
    line: tuple[Move, ...]  # What the example plays from there.


LESSONS = (  # In order of worth.
    Lesson(
        Habit.IDLE_CARD,
        {1: 19, 3: 12},
        "klondike://deal/47?draw=3&moves=D.D.D.D.D.D.D.D.D",
        read_moves("D.9D1.8S1"),
    ),
    Lesson(
        Habit.MISSED_MOVE,
        {1: 7, 3: 7},
        "klondike://deal/49?draw=3&moves=D.D.D.D.D.D.D.D.D",
        read_moves("JH4.KS1"),
    ),
    Lesson(
        Habit.STOCK_SHIFT,
        {1: None, 3: 4.8},
        "klondike://deal/60?draw=3&moves=D.D.D.D.D.D.D.D.D",
        read_moves("D.D.6S1.5H1"),
    ),
    Lesson(
        Habit.LOOK_FIRST,
        {1: 0.6, 3: 2.9},
        "klondike://deal/78?draw=3&moves=D.D.D.D.D.D.D.D.D",
        read_moves("D.D.6S2.5D2"),
    ),
    Lesson(
        Habit.WRONG_COLUMN,
        {1: 4.5, 3: 2.2},
        "klondike://deal/83?draw=3&moves=D.D.D.D.D.D.D.D.D",
        read_moves("D.D.AHF.2HF"),
    ),
    Lesson(
        Habit.GAVE_UP,
        {1: 2.2, 3: 0.7},
        "klondike://deal/102?draw=3&moves=D.D.D.D.D.D.D.D.D",
        read_moves("D.D.8H5.7S5"),
    ),
    Lesson(
        Habit.WRONG_KING,
        {1: 0, 3: 0},
        "klondike://deal/139?draw=3&moves=D.D.D.D.D.D.D.D.D",
        read_moves("D.D.D.D.8S6.7D6"),
    ),
    Lesson(
        Habit.EARLY_HOME,
        {1: 0, 3: 0},
        "klondike://deal/143?draw=3&moves=D.D.D.D.D.D.D.D.D",
        read_moves("D.D.D.QS7.JH7"),
    ),
)
