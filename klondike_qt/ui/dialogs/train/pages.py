"""What a sitting says of a puzzle, and at its end."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from klondike_qt.analysis.explanations import Explanation
from klondike_qt.analysis.templates import BETTER_PLAN
from klondike_qt.engine import Card, Move, Position
from klondike_qt.train.solving import Answer, Solving, Stage
from klondike_qt.ui.dialogs.parts.badges import Badge
from klondike_qt.ui.dialogs.study.page import Line, Page
from klondike_qt.ui.theme import Role
from klondike_qt.ui.wording import dotted, explanations, joined, names, translate
from klondike_qt.ui.wording.judgements import amount, course, played


def question(solving: Solving, title: str) -> Page:
    posed, view = solving.posed, solving.start.view
    facts = [names.game(view.rules)]
    if (passes := view.rules.passes or 1) > 1:
        text = translate("Train", "Pass {number} of {passes}")
        facts.append(text.format(number=view.pass_number, passes=passes))
    source = ""
    if posed.disguise:
        source = translate("Train", "You have met this table before, in other suits and columns.")
    elif posed.is_own:
        source = translate("Train", "This is from your own round of deal {number}.")
    how = translate("Train", "Play on until a new card would show. Drawing may be the best move.")
    lines = (
        Line(dotted(*facts), Role.QUIET),
        Line(translate("Train", "What would you play?"), Role.GOOD),
        Line(joined(source.format(number=posed.puzzle.link.deal), how)),
    )
    return Page(title, lines)


def wrong(solving: Solving) -> Page:
    view, line, mark = solving.start.view, solving.line, solving.mark
    if mark.is_idle:
        what = translate("Train", "Those moves go round in circles.")
    else:
        costs = translate("Review", "It costs {amount}.")
        costs = costs.format(amount=amount(mark.cost, view.rules.for_money))
        what = joined(played(view.after(line[:-1]), line[-1]), costs)
    lines = Line(explanations.sentence(fault(solving))), Line(what, Role.QUIET)
    return Page(translate("Review", "There is a better move"), lines, Badge.LOST)


def fault(solving: Solving) -> Explanation:
    """Of a wrong try. If it can, it leaves the answer to be found."""
    why, answer = solving.mark.why, solving.answer
    return _short_of(why, answer.achieves.why) if answer else why


def answered(solving: Solving, answer: Answer) -> Page:
    """One that was solved, or shown."""
    view, (achieves, spoils) = solving.start.view, _reasons(solving, answer)
    title, badge = translate("Review", "Right!", "The player has found a good move"), Badge.TICK
    lines = [Line(explanations.sentence(achieves))]
    if solving.stage is Stage.SHOWN:
        title = translate("Train", "The answer")
        lines[:0] = (Line(step, Role.GOOD) for step in _steps(view, answer.right, achieves))
    if answer.spoils:
        at = answer.spoils.at
        before, move = view.after(answer.wrong[:at]), answer.wrong[at]
        heading, text = translate("Train", "The tempting move"), course(before, [move])
        if solving.posed.is_own:
            heading, text = translate("Review", "Your move in the round"), played(before, move)
        lines += Line(heading, Role.HEADING), Line(text, Role.BAD)
        lines.append(Line(explanations.sentence(spoils)))
    elif solving.posed.is_own:
        lines.append(Line(translate("Review", "Your move in the round"), Role.HEADING))
        lines.append(Line(translate("Review", "You stopped here."), Role.BAD))
    if habit := solving.posed.puzzle.habit:
        lines.append(Line(explanations.habit_advice(habit), Role.QUIET))
    return Page(title, lines, badge if solving.stage is Stage.RIGHT else None)


def lit(solving: Solving, answer: Answer) -> tuple[Card, ...]:
    """The cards that `answered` names."""
    achieves, spoils = _reasons(solving, answer)
    return Explanation(achieves.claims + spoils.claims).cards


def ending(done: Sequence[Solving]) -> Page:
    answered_ = [each for each in done if each.solved is not None]
    solved = sum(bool(each.solved) for each in answered_)
    count = translate("Train", "Right at the first try: {solved} of {total}.")
    lines = [Line(count.format(solved=solved, total=len(answered_)))]
    if missed := len(answered_) - solved:
        text = translate("Train", "%n puzzle(s) will come back in a day.", None, missed)
        lines.append(Line(text))
    habits = (each.posed.puzzle.habit for each in answered_ if not each.solved)
    if advice := [*dict.fromkeys(map(explanations.habit_advice, filter(None, habits)))]:
        lines += Line(translate("Train", "To keep in mind"), Role.HEADING), *map(Line, advice)
    return Page(translate("Train", "That was the last puzzle"), lines)


def _steps(view: Position, line: Sequence[Move], why: Explanation) -> Iterator[str]:
    """As far as the first move that the reason names, or it would seem to be about another."""
    end = next((at for at, move in enumerate(line) if move.card in why.cards), 0)
    starts = 0, *(at + 1 for at in range(end) if line[at].card)
    return (course(view.after(line[:at]), line[at:]) for at in starts)


def _reasons(solving: Solving, answer: Answer) -> tuple[Explanation, Explanation]:
    """For the right line, and against the tempting one."""
    achieves = (solving.mark if solving.stage is Stage.RIGHT else answer.achieves).why
    against = _short_of(answer.spoils.why, achieves) if answer.spoils else Explanation()
    harms = {claim.template for claim in against.claims}
    if achieves.claims and achieves.claims[0].template in harms:  # There is only the one reason.
        return achieves, Explanation()
    return Explanation(tuple(c for c in achieves.claims if c.template not in harms)), against


def _short_of(why: Explanation, answer: Explanation) -> Explanation:
    """A reason against one move often goes on to say what the better one achieves."""
    said = {BETTER_PLAN, *(claim.template for claim in answer.claims)}
    rest = takewhile(lambda claim: claim.template not in said, why.claims[1:])
    return Explanation((*why.claims[:1], *rest))
