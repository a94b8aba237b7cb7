"""The lessons, in the player's language."""

from typing import NamedTuple

from klondike_qt.analysis.habits import Habit
from klondike_qt.train.lessons import Lesson
from klondike_qt.ui.wording import translate


class Words(NamedTuple):
    """All plain text."""

    title: str
    paragraphs: tuple[str, ...]
    cost: str  # What following the advice costs.
    caption: str  # Of the example.


def words(lesson: Lesson) -> Words:
    title, *paragraphs, cost = _texts(lesson.habit)
    caption = translate("lessons", "These moves turn up a card.")
    return Words(title, tuple(paragraphs), cost, caption)


def _texts(habit: Habit) -> tuple[str, ...]:
    return {
        Habit.IDLE_CARD: (
            translate("lessons", "Build only for a plan"),
            translate(
                "lessons",
                "A plan is up to four card moves that end by turning up a face-down card.",
            ),
            translate(
                "lessons",
                "Take a card from the waste only when a plan needs it. Any other card uses up"
                " a place that a better one may want, and it will come round again.",
            ),
            translate("lessons", "You will draw past cards that fit, so a round takes more draws."),
        ),
        Habit.MISSED_MOVE: (
            translate("lessons", "Find a way to turn up a card"),
            translate("lessons", "The face-down cards are what stands between you and a win."),
            translate(
                "lessons",
                "Pick a card that covers some, and work backwards: what would it lie on, and "
                "where is that card? Play the shortest plan that you find.",
            ),
            translate("lessons", "Planning takes time on the clock."),
        ),
        Habit.STOCK_SHIFT: (
            translate("lessons", "Mind the threes"),
            translate(
                "lessons",
                "In draw 3, only every third card comes up. Taking one shifts all those after it.",
            ),
            translate(
                "lessons",
                "With no plan, make the move that leaves the most stock cards playable. Of "
                "equals, take the last in the stock.",
            ),
            translate(
                "lessons", "It takes more passes, and from the third each costs 20 points of score."
            ),
        ),
        Habit.LOOK_FIRST: (
            translate("lessons", "Look before you move"),
            translate(
                "lessons",
                "Before your first move, draw through the whole stock and take nothing. It "
                "comes back in the same order.",
            ),
            translate(
                "lessons",
                "A look adds moves. In draw 1 it takes up to 100 points of score, though none"
                " at the start.",
            ),
        ),
        Habit.WRONG_COLUMN: (
            translate("lessons", "Dig where it is deepest"),
            translate(
                "lessons",
                "When two plans are equally short, play the one for the column with more "
                "face-down cards.",
            ),
            translate("lessons", "It costs nothing but a moment's counting."),
        ),
        Habit.GAVE_UP: (
            translate("lessons", "Try everything before you stop"),
            translate(
                "lessons",
                "Move part of a run to free a card for its foundation, or bring a card down "
                "from a foundation to hold one that is in your way.",
            ),
            translate("lessons", "Bringing a card down costs 15 points of score."),
        ),
        Habit.WRONG_KING: (
            translate("lessons", "Keep a space for the right king"),
            translate(
                "lessons",
                "Only a king can fill an empty column. Leave it empty until a plan needs it.",
            ),
            translate("lessons", "A column may stand empty for a while."),
        ),
        Habit.EARLY_HOME: (
            translate("lessons", "Don't hurry cards home"),
            translate(
                "lessons",
                "Send a card home at once if no card in play could lie on it. Otherwise wait "
                "until a plan needs it, or you have no other move.",
            ),
            translate("lessons", "Your score rises later."),
        ),
    }[habit]
