"""What a review says of one table, or of one move."""

from klondike_qt.analysis.judging import Fault, Judgement
from klondike_qt.analysis.losses import Loss
from klondike_qt.engine import Move
from klondike_qt.engine.score import STAKE
from klondike_qt.engine.verdicts import Prospect
from klondike_qt.ui.dialogs.parts.badges import Badge
from klondike_qt.ui.dialogs.review.misses import Miss
from klondike_qt.ui.dialogs.review.story import Stop, Story
from klondike_qt.ui.dialogs.study.page import Line, Page
from klondike_qt.ui.theme import Role
from klondike_qt.ui.wording import advice, dotted, explanations, joined, sentences, translate
from klondike_qt.ui.wording.judgements import aim, amount, course, figure, measure, played

MOST_CANDIDATES = 3


def table(story: Story, count: int) -> Page:
    """Of the move that led to it."""
    if count:
        heading = translate("Review", "After move {number} of {total}")
        text = sentences.played(story.table(count - 1).position, story.moves[count - 1])
    else:
        heading = translate("Review", "The deal")
        text = translate("Review", "%n move(s) to come", None, len(story.moves))
    lines = [Line(text)]
    if count < len(story.prospects):
        lines.append(Line(measure(story.for_money), Role.QUIET, figure(story.prospects[count])))
    return Page(heading.format(number=count, total=len(story.moves)), lines)


def losing_move(loss: Loss) -> Page:
    return Page(title(loss), peek(loss), badge(loss))


def peek(loss: Loss) -> list[Line]:
    heading = translate("Review", "A peek at the hidden cards")
    return [Line(heading, Role.HEADING), Line(advice.loss(loss))]


def answer(story: Story, miss: Miss) -> Page:
    lines = Line(dotted(*where(miss), habit(miss)), Role.QUIET), Line(_played(miss))
    return Page(title(miss), (*lines, *_reasons(story, miss)), badge(miss))


def question(miss: Miss) -> Page:
    ask = translate("Review", "Find a better move, and play it on the table.")
    if miss.move is None:
        ask = translate("Review", "Find a way on, and play it on the table.")
    lines = Line(dotted(*where(miss)), Role.QUIET), Line(_played(miss)), Line(ask, Role.GOOD)
    return Page(title(miss), lines, badge(miss))


def right(story: Story, miss: Miss, move: Move) -> Page:
    line = miss.better_line
    verdict = translate("Review", "That is about as good as the coach’s move.")
    if move in (line[0], aim(line)):
        verdict = translate("Review", "That is the coach’s move.")
    heading = translate("Review", "Right!", "The player has found a good move")
    return Page(heading, [Line(verdict, Role.GOOD), *_reasons(story, miss)], Badge.TICK)


def wrong(story: Story, miss: Miss, judged: Judgement) -> Page:
    heading = translate("Review", "There is a better move")
    same = translate("Review", "That is the move that you played.") * (judged.move == miss.move)
    costs = translate("Review", "It costs {amount}.")
    costs = costs.format(amount=amount(judged.cost, story.for_money))
    why = explanations.sentence(judged.why) if judged.why else ""
    return Page(heading, [Line(joined(same, costs, why))], Badge.LOST)


def title(stop: Stop) -> str:
    if isinstance(stop, Loss):
        return translate("Review", "Move {number}: the losing move").format(number=stop.number)
    if stop.move is None:
        return translate("Review", "There was a way on")
    text = {
        None: translate("Review", "Move {number}: a costly move"),
        Fault.MISTAKE: translate("Review", "Move {number}: a mistake"),
        Fault.BLUNDER: translate("Review", "Move {number}: a blunder"),
    }[stop.fault]
    return text.format(number=stop.number)


def badge(stop: Stop) -> Badge:
    if isinstance(stop, Loss):
        return Badge.LOSING_MOVE
    return Badge.BLUNDER if stop.fault is Fault.BLUNDER else Badge.MISTAKE


def where(miss: Miss) -> tuple[str, str]:
    """For one that the chart doesn't draw."""
    attempt = translate("Review", "Attempt {number}")
    return (
        "" if miss.attempt is None else attempt.format(number=miss.attempt + 1),
        translate("Review", "Undone", "Of a move: taken back") if miss.undone else "",
    )


def habit(miss: Miss) -> str:
    return explanations.habit_name(miss.habit) if miss.habit else ""


def _reasons(story: Story, miss: Miss) -> list[Line]:
    """Why the move was costly, and how the others compare."""
    view, why = miss.table.view, explanations.sentence(miss.why) if miss.why else ""
    yours = translate("Review", "Your move in the round")
    if miss.move is None:
        yours = translate("Review", "Stopping here")
    rows: list[tuple[Prospect, str, Role | None]] = [
        (miss.best, course(view, miss.better_line), Role.GOOD),
        *((c.prospect, course(view, c.line), None) for c in miss.candidates[:MOST_CANDIDATES]),
        (miss.chosen, yours, Role.BAD),
    ]
    rows[1:] = sorted(rows[1:], key=lambda row: -row[0].value)
    lines = [Line(why), Line(measure(story.for_money), Role.HEADING)]
    for prospect, text, role in rows:
        shown = min(prospect, miss.best, key=lambda each: each.value)  # The books may revise it.
        lines.append(Line(text, role, figure(shown), _length(shown, miss.best)))
    if (loss := story.review.loss) and miss.is_the(loss):
        lines += peek(loss)
    return lines


def _played(miss: Miss) -> str:
    return (
        played(miss.table.view, miss.move)
        if miss.move
        else translate("Review", "You stopped here.")
    )


def _length(prospect: Prospect, best: Prospect) -> float:
    """Money has no end that is in sight, so it is measured against the best."""
    if prospect.money is None:
        return prospect.chance
    return (prospect.value + STAKE) / max(best.value + STAKE, 1)
