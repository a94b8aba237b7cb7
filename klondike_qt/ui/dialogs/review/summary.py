"""The page that a review opens on: the result, the luck, and the habit that cost most."""

from klondike_qt.analysis.judging import COSTLY, MISTAKE
from klondike_qt.analysis.losses import has_choices
from klondike_qt.engine.verdicts import Verdict
from klondike_qt.game.entries import Outcome
from klondike_qt.ui.dialogs.parts.badges import Badge
from klondike_qt.ui.dialogs.review.pages import peek
from klondike_qt.ui.dialogs.review.story import Story
from klondike_qt.ui.dialogs.study.page import Line, Page
from klondike_qt.ui.theme import Role
from klondike_qt.ui.wording import advice, explanations, joined, names, translate
from klondike_qt.ui.wording.judgements import amount

NOTABLE_LUCK = 10  # Points, or dollars.


def summary(story: Story) -> Page:
    """As much of it as is known."""
    title, badge = {
        Outcome.WON: (translate("Review", "Won in {moves}"), Badge.TICK),
        Outcome.LOST: (translate("Review", "Lost after {moves}"), Badge.LOST),
        Outcome.ABANDONED: (translate("Review", "Abandoned after {moves}"), Badge.ABANDONED),
        None: (translate("Review", "{moves} so far"), None),
    }[story.subject.outcome]
    lines = [Line(story.trouble, Role.BAD)]
    if story.review.deal is Verdict.UNWINNABLE:
        fair = translate("Review", "The figures go by the cards that you could see.")
        lines.append(Line(joined(advice.never_winnable(), fair)))
    if story.findings.weighed:
        lines += Line(_luck(story)), Line("" if story.misses else _with_no_miss(story))
    if story.habit:
        cost_it = translate(
            "Review", "In this round the habit cost {amount}, small slips included."
        )
        cost_it = cost_it.format(amount=amount(story.habit_cost, story.for_money))
        lines += (
            Line(translate("Review", "The habit that cost most"), Role.HEADING),
            Line(explanations.habit_name(story.habit), Role.TITLE),
            Line(joined(explanations.habit_advice(story.habit), cost_it)),
            Line(translate("habits", "Take its lesson"), leads_on=True),
        )
    if loss := story.review.loss:  # The move that kept the win may be one that is yet to be found.
        lines += peek(loss._replace(instead=()))
    if story.par:
        par = translate("Review", "Par, the solver’s shortest win, is {moves}.")
        lines.append(Line(par.format(moves=names.move_count(story.par)), Role.QUIET))
    return Page(title.format(moves=names.move_count(len(story.moves))), lines, badge)


def _luck(story: Story) -> str:
    luck = story.review.luck
    if abs(luck) < NOTABLE_LUCK:
        return translate("Review", "Luck made little difference.")
    if luck > 0:
        text = translate("Review", "Luck was with you: the cards that turned up gave {amount}.")
    else:
        text = translate("Review", "Luck was against you: the cards that turned up took {amount}.")
    return text.format(amount=amount(abs(luck), story.for_money))


def _with_no_miss(story: Story) -> str:
    if not has_choices(story.subject.link):
        return translate("Sidebar", "There were too few choices to judge your play.")
    if story.habit or story.review.given_up >= MISTAKE:
        return translate("Sidebar", "No one move was a mistake, but small slips added up.")
    if story.review.left >= COSTLY:
        return translate("Sidebar", "No move was a mistake, and there is still a way on.")
    return translate("Sidebar", "You made no mistakes.")
