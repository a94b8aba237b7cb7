"""The lessons, in the player's language.

benchmarks/pupil_rules.py does just what they say, so a change of rule here is a change there.
"""

from typing import NamedTuple

from klondike_qt.analysis.habits import Habit
from klondike_qt.train.lessons import Lesson
from klondike_qt.ui.wording import names, translate


class Words(NamedTuple):
    """All plain text."""

    title: str
    paragraphs: tuple[str, ...]
    cost: str  # What following the advice costs.
    caption: str  # Of the example.


def words(lesson: Lesson) -> Words:
    title, *paragraphs, cost, caption = _texts(lesson.habit)
    cards = {part: names.card(card) for part, card in lesson.cards.items()}
    return Words(title, tuple(paragraphs), cost, caption.format(**cards))


def _texts(habit: Habit) -> tuple[str, ...]:
    return {
        Habit.IDLE_CARD: (
            translate("lessons", "Build only for a plan"),
            translate(
                "lessons",
                "You win by turning up the face-down cards. A “waiting” card lies right on one, "
                "and a “plan” is up to four moves that get it off. While you have a plan, draw "
                "past cards that it doesn’t need: each uses up a place.",
            ),
            translate(
                "lessons",
                "With no plan, make one “spare move” and look again: play a stock card, send a "
                "card home to its foundation, or empty a column.",
            ),
            translate(
                "lessons",
                "Best is to put a card on a column where it could one day lead down to a waiting "
                "card, as a black 9 leads to a red 6. Next best is a card home. Of equals, play "
                "the highest.",
            ),
            translate(
                "lessons",
                "You draw past cards that fit, so a round takes more passes. In Three passes and "
                "Vegas, take what plays in the last pass: it won’t come again.",
            ),
            #: Each placeholder is a card in the example.
            translate(
                "lessons",
                "{tempting:The} fits, but turns nothing up. Draw past it: {first:the} gives "
                "{last:the} a place.",
            ),
        ),
        Habit.MISSED_MOVE: (
            translate("lessons", "Find a plan"),
            translate(
                "lessons",
                "Pick a waiting card, one right on top of a face-down card, and work backwards. "
                "Can it go home, or onto another column? If not, what does it need, and can you "
                "fetch that from the stock or uncover it?",
            ),
            translate(
                "lessons",
                "A plan has up to four card moves, of any kind, counting the last. Draws don’t "
                "count, even if the stock must go round. Find the shortest plans for each column,"
                " choose one, and play it through.",
            ),
            translate(
                "lessons",
                "Then start again, always in this order: low cards home, a plan, and only with no"
                " plan a spare move.",
            ),
            translate("lessons", "Planning takes time on the clock."),
            #: Each placeholder is a card in the example.
            translate(
                "lessons",
                "{last:The} has nowhere to go. But {first:the} and then {second:the}, both from "
                "the stock, make it a place.",
            ),
        ),
        Habit.GAVE_UP: (
            translate("lessons", "Try two tricks before you stop"),
            translate(
                "lessons",
                "Split a run: move part of it to another column, so that the card it lay on can "
                "go home.",
            ),
            translate(
                "lessons",
                "Bring a card down: take the top card of a foundation back to a column, to hold a"
                " card that is in your way.",
            ),
            translate(
                "lessons",
                "Either trick can be a step in any plan. With no plan and no spare move, use them"
                " to find the shortest way, in up to four moves, to play a stock card, get one "
                "more card home than you had, or empty a column. Don’t give up while there is "
                "one.",
            ),
            translate("lessons", "Bringing a card down costs 15 points of score."),
            #: Each placeholder is a card in the example.
            translate(
                "lessons",
                "It looks like the end. But bring {first:the} down from its foundation, and "
                "{last:the} has a place.",
            ),
        ),
        Habit.WRONG_COLUMN: (
            translate("lessons", "Choose between plans"),
            translate(
                "lessons",
                "Twins are the two cards of one rank and colour, such as the black 7s. They want "
                "the same places. So it is a risk to move a card onto a column while you haven’t "
                "seen its twin, which may turn up and find its place gone.",
            ),
            translate(
                "lessons",
                "Count each plan’s risks, leaving out its last move, and choose the plan with the"
                " fewest. Of equals, dig in the column with the most face-down cards. Only after "
                "that, prefer the shorter plan.",
            ),
            translate(
                "lessons",
                "When either twin would do, build the one whose foundation is lower. The other "
                "may go home sooner.",
            ),
            translate("lessons", "The best plan is often not the quickest, so this adds moves."),
            #: Each placeholder is a card in the example.
            translate(
                "lessons",
                "{tempting:The} and {last:the} want the same place. Give it to {last:the}, which "
                "covers more face-down cards.",
            ),
        ),
        Habit.STOCK_SHIFT: (
            translate("lessons", "Count in threes"),
            translate(
                "lessons",
                "In draw 3, only every third card comes up, and the last. Taking one shifts all "
                "those after it, so a plan may take a card just to bring up another.",
            ),
            translate(
                "lessons",
                "Before a spare move, picture the next pass from its start. How many of the cards"
                " that come up could go home or onto a column? Make the move that leaves the "
                "most. Of equals, take the stock card nearest the end. This comes before all "
                "other advice on spare moves.",
            ),
            translate(
                "lessons", "The same count decides between plans of equal risk, depth and length."
            ),
            translate(
                "lessons",
                "Counting takes time, though the stock strip helps. From the third time that you "
                "turn the waste over, each costs 20 points of score.",
            ),
            #: Each placeholder is a card in the example.
            translate(
                "lessons",
                "{tempting:The} fits, but take {first:the} instead. That shifts the stock so that"
                " {second:the} comes up, and {last:the} has a place.",
            ),
        ),
        Habit.WRONG_KING: (
            translate("lessons", "Don’t rush to make or fill a space"),
            translate(
                "lessons",
                "Only a king can fill an empty column. Emptying one early gains nothing, and "
                "leaves you one place fewer to build on. Filling it early may shut out the king "
                "that you need.",
            ),
            translate(
                "lessons",
                "So while you have a plan, make or fill a space only as one of its steps. The "
                "plan then picks your king: a red king takes a black queen, then a red jack.",
            ),
            translate(
                "lessons",
                "With no plan, either can be your spare move. But a king is the last choice "
                "there, unless it could one day lead down to a waiting card.",
            ),
            translate("lessons", "Nothing but patience: a column may stand empty for a while."),
            #: Each placeholder is a card in the example.
            translate(
                "lessons",
                "{tempting:The} could have the only space. Keep it for {first:the}, which gives "
                "{last:the} a place.",
            ),
        ),
        Habit.EARLY_HOME: (
            translate("lessons", "Send only low cards home at once"),
            translate(
                "lessons",
                "A card is low if it is at most two ranks above your lowest foundation. Aces and "
                "twos always are. Once all four aces are home, threes are low too.",
            ),
            translate(
                "lessons",
                "Send low cards home from the columns before you look for a plan. In draw 1, "
                "fetch them from the stock too. In draw 3, leave those for a plan or a spare "
                "move: each is a way to shift the stock.",
            ),
            translate(
                "lessons",
                "Higher cards stay, since a black 5 may be the only place for a red 4. Send one "
                "home only in a plan, or as a spare move.",
            ),
            translate(
                "lessons",
                "Your score rises later. In Vegas, send home all that you can before you end a "
                "round.",
            ),
            #: Each placeholder is a card in the example.
            translate(
                "lessons", "{tempting:The} could go home, but it is the only place for {last:the}."
            ),
        ),
        Habit.LOOK_FIRST: (
            translate("lessons", "Look before you move"),
            translate(
                "lessons",
                "Before your first move, draw through the whole stock and play nothing, not even "
                "an ace. When you turn the waste over, the cards come back in the same order.",
            ),
            translate(
                "lessons",
                "Now you know what the stock holds, and so which cards are still face down. Your "
                "plans can use any card that will come up, and you can choose the best plan "
                "instead of the first. The stock strip remembers the cards for you.",
            ),
            translate(
                "lessons",
                "A look adds moves. In draw 1 it takes up to 100 points of score, though none at "
                "the start. In Three passes and Vegas it spends a pass, so never look in the "
                "last.",
            ),
            #: Each placeholder is a card in the example.
            translate(
                "lessons",
                "{tempting:The} could move at once. But a look finds {first:the}, which gets "
                "{last:the} off the deepest column, so that plan goes first.",
            ),
        ),
    }[habit]
