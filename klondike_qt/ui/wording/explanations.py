"""Explanations and habits, in the player's language."""

from klondike_qt.analysis.explanations import Explanation
from klondike_qt.analysis.habits import Habit
from klondike_qt.ui.wording import joined, names, translate


def sentence(explanation: Explanation) -> str:
    claims = explanation.claims
    return joined(*(claim.filled(translate("why", claim.template), names.card) for claim in claims))


def habit_name(habit: Habit) -> str:
    return _words(habit)[0]


def habit_advice(habit: Habit) -> str:
    return _words(habit)[1]


def _words(habit: Habit) -> tuple[str, str]:
    return {
        Habit.LOOK_FIRST: (
            translate("habits", "Moving before looking"),
            translate("habits", "Look through the stock before you choose: it comes round again."),
        ),
        Habit.IDLE_CARD: (
            translate("habits", "Building with no plan"),
            translate("habits", "While you have a plan, take only the waste cards that it needs."),
        ),
        Habit.STOCK_SHIFT: (
            translate("habits", "Shifting the stock"),
            translate(
                "habits", "Before you take or leave a card, see which will come up after it."
            ),
        ),
        Habit.WRONG_COLUMN: (
            translate("habits", "The wrong card for a place"),
            translate(
                "habits", "When two cards want one place, give it to the one that frees more."
            ),
        ),
        Habit.WRONG_KING: (
            translate("habits", "The wrong king"),
            translate("habits", "Keep an empty column for the king that frees the most cards."),
        ),
        Habit.EARLY_HOME: (
            translate("habits", "Going home too soon"),
            translate("habits", "Send low cards home, but keep higher ones for others to lie on."),
        ),
        Habit.MISSED_MOVE: (
            translate("habits", "Missing a move"),
            translate(
                "habits", "Before you draw, look for a way to turn up a card, even a long one."
            ),
        ),
        Habit.GAVE_UP: (
            translate("habits", "Giving up too soon"),
            translate(
                "habits",
                "Before you give up, try every card, then splitting a run or bringing a card down.",
            ),
        ),
    }[habit]
