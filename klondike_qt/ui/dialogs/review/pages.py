"""What a review says of the round, of a table and of a miss."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from klondike_qt.analysis.judging import COSTLY, MISTAKE, Fault, Judgement
from klondike_qt.analysis.losses import has_choices
from klondike_qt.engine import Move, Position
from klondike_qt.engine.verdicts import Prospect, Verdict
from klondike_qt.game.entries import Outcome
from klondike_qt.ui.dialogs.parts.badges import Badge
from klondike_qt.ui.dialogs.parts.figures import named
from klondike_qt.ui.dialogs.review.misses import Miss
from klondike_qt.ui.dialogs.review.story import Story
from klondike_qt.ui.theme import Role
from klondike_qt.ui.wording import advice, explanations, joined, names, sentences, translate

NOTABLE_LUCK = 10  # Points, or dollars.


class Line(NamedTuple):
    text: str
    role: Role | None = None
    figure: str = ""

    def __str__(self) -> str:
        return named(self.text, self.figure) if self.figure else self.text


class Page(NamedTuple):
    title: str
    lines: Sequence[Line] = ()  # One with no text is left out.
    badge: Badge | None = None

    def __str__(self) -> str:
        return "\n".join(filter(None, (self.title, *map(str, self.lines))))


def summary(story: Story) -> Page:
    """The result, and then as much as is known of the luck and the play."""
    link, outcome, *_ = story.subject
    title, badge = {
        Outcome.WON: (translate("Review", "Won in {moves}"), Badge.TICK),
        Outcome.LOST: (translate("Review", "Lost after {moves}"), Badge.LOST),
        Outcome.ABANDONED: (translate("Review", "Abandoned after {moves}"), Badge.ABANDONED),
        None: (translate("Review", "{moves} so far"), None),
    }[outcome]
    lines = [Line(_dotted(names.deal(link.start), names.game(link.rules)), Role.QUIET)]
    if story.review.deal is Verdict.UNWINNABLE:
        lines.append(Line(advice.never_winnable()))
    if story.findings.weighed:
        lines += Line(_luck(story)), Line("" if story.misses else _with_no_miss(story))
    if story.habit:
        cost = _amount(story.habit_cost, link.rules.for_money)
        cost_it = translate("Review", "In this round it cost {amount}.").format(amount=cost)
        lines += (
            Line(translate("Review", "The habit that cost most"), Role.HEADING),
            Line(explanations.habit_name(story.habit), Role.TITLE),
            Line(joined(explanations.habit_advice(story.habit), cost_it)),
        )
    lines += _peek(story)
    if story.par:
        par = translate("Review", "Par, the solver’s shortest win, is {moves}.")
        lines.append(Line(par.format(moves=names.move_count(story.par)), Role.QUIET))
    return Page(title.format(moves=names.move_count(len(story.moves))), lines, badge)


def table(story: Story, count: int) -> Page:
    """Of the move that led to it."""
    if count:
        title = translate("Review", "After move {number} of {total}")
        text = sentences.played(story.table(count - 1).position, story.moves[count - 1])
    else:
        title = translate("Review", "The deal")
        text = translate("Review", "%n move(s) to come", None, len(story.moves))
    lines = [Line(text)]
    what = measure(story.subject.link.rules.for_money)
    lines += (Line(what, Role.QUIET, figure(now)) for now in story.prospects[count:][:1])
    if story.review.loss and story.review.loss.number == count + 1:
        lines += _peek(story)
    return Page(title.format(number=count, total=len(story.moves)), lines)


def answer(story: Story, miss: Miss) -> Page:
    """Why the move was costly, and how the others compare."""
    view, move = miss.table.view, miss.move
    why = explanations.sentence(miss.why) if miss.why else ""
    if move is None and miss.habit:
        why = explanations.habit_advice(miss.habit)
    yours = translate("Review", "Your move", "The one that the player made")
    if move is None:
        yours = translate("Review", "Stopping here")
    others = ((_course(view, each.line), each.prospect) for each in miss.candidates[:3])
    lines = [
        Line(_dotted(*_where(miss), _habit(miss)), Role.QUIET),
        Line(joined(_played(miss), why)),
        Line(measure(view.rules.for_money), Role.HEADING),
        Line(_course(view, miss.better_line), Role.GOOD, figure(miss.best)),
        *(Line(text, None, figure(prospect)) for text, prospect in others),
        Line(yours, Role.BAD, figure(miss.chosen)),
    ]
    loss = story.review.loss
    if loss and (loss.before, loss.move) == (miss.table.position, move):
        lines += _peek(story)
    return Page(_title(miss), lines, badge(miss))


def question(miss: Miss) -> Page:
    ask = translate("Review", "Find a better move, and play it on the table.")
    if miss.move is None:
        ask = translate("Review", "Find a way on, and play it on the table.")
    lines = Line(_dotted(*_where(miss)), Role.QUIET), Line(_played(miss))
    return Page(_title(miss), (*lines, Line(ask, Role.GOOD)), badge(miss))


def right(story: Story, miss: Miss, move: Move | None) -> Page:
    title = translate("Review", "Right: that is as good as the coach’s move")
    if miss.better_line[:1] == (move,):
        title = translate("Review", "Right: that is the coach’s move")
    return answer(story, miss)._replace(title=title, badge=Badge.TICK)


def wrong(miss: Miss, judged: Judgement) -> Page:
    title = translate("Review", "There is a better move")
    if judged.move == miss.move:
        title = translate("Review", "That is the move that you played")
    cost = _amount(judged.cost, judged.before.money is not None)
    costs = translate("Review", "It costs {amount}.").format(amount=cost)
    why = explanations.sentence(judged.why) if judged.why else ""
    return Page(title, [Line(joined(costs, why))], Badge.LOST)


def listed(miss: Miss) -> str:
    return _dotted(_title(miss), *_where(miss))


def badge(miss: Miss) -> Badge:
    return Badge.BLUNDER if miss.fault is Fault.BLUNDER else Badge.MISTAKE


def measure(for_money: bool) -> str:
    if for_money:
        return translate("Review", "Expected money")
    return translate("Review", "Chance of winning")


def figure(prospect: Prospect) -> str:
    if prospect.money is None:
        return names.percent(prospect.chance)
    return names.money(prospect.money)


def _title(miss: Miss) -> str:
    if miss.move is None:
        return translate("Review", "The end: there was a way on")
    text = {
        None: translate("Review", "Move {number}: a costly move"),
        Fault.MISTAKE: translate("Review", "Move {number}: a mistake"),
        Fault.BLUNDER: translate("Review", "Move {number}: a blunder"),
    }[miss.fault]
    return text.format(number=len(miss.table.moves) + 1)


def _where(miss: Miss) -> tuple[str, str]:
    attempt = translate("Review", "Attempt {number}")
    return (
        "" if miss.attempt is None else attempt.format(number=miss.attempt + 1),
        translate("Review", "Undone", "Of a move: taken back") if miss.undone else "",
    )


def _habit(miss: Miss) -> str:
    return explanations.habit_name(miss.habit) if miss.habit else ""


def _played(miss: Miss) -> str:
    view, move = miss.table.view, miss.move
    if move is None:
        return translate("Review", "You stopped here.")
    if move.card:
        text = translate("Review", "You moved {move}.")
        return text.format(move=sentences.card_move(view, move.card, move.to))
    if view.stock:
        return translate("Review", "You drew from the stock.")
    return translate("Review", "You turned the waste over.")


def _course(view: Position, line: Sequence[Move]) -> str:
    """A line's first move, or the card that its draws are for."""
    if not line:
        return translate("Review", "Stop here")
    draws = len([*takewhile(lambda move: move.card is None, line)])
    card, to = line[min(draws, len(line) - 1)]
    if card is None:
        if view.stock:
            return translate("Review", "Draw from the stock")
        return translate("Review", "Turn the waste over")
    text = translate("Review", "Draw on, then move {move}")
    if not draws:
        text = translate("Review", "Move {move}", "An order: {move} is a card and its place")
    return text.format(move=sentences.card_move(view, card, to))


def _peek(story: Story) -> list[Line]:
    if not story.review.loss:
        return []
    title = translate("Review", "A peek at the hidden cards")
    return [Line(title, Role.HEADING), Line(advice.loss(story.review.loss))]


def _luck(story: Story) -> str:
    luck = story.review.luck
    if abs(luck) < NOTABLE_LUCK:
        return translate("Review", "Luck made little difference.")
    if luck > 0:
        text = translate("Review", "Luck was with you: the cards that turned up gave {amount}.")
    else:
        text = translate("Review", "Luck was against you: the cards that turned up took {amount}.")
    return text.format(amount=_amount(abs(luck), story.subject.link.rules.for_money))


def _with_no_miss(story: Story) -> str:
    if not has_choices(story.subject.link):
        return translate("Sidebar", "There were too few choices to judge your play.")
    if story.habit or story.review.given_up >= MISTAKE:
        return translate("Sidebar", "No one move was a mistake, but small slips added up.")
    if story.review.left >= COSTLY:
        return translate("Sidebar", "No move was a mistake, and there is still a way on.")
    return translate("Sidebar", "You made no mistakes.")


def _amount(value: float, for_money: bool) -> str:
    if for_money:
        return names.money(value)
    #: Every {amount} outside Vegas: from 60% to 50% is 10. It is always the object of a verb.
    return translate("Review", "%n point(s) of chance", None, round(value))


def _dotted(*facts: str) -> str:
    return " · ".join(filter(None, facts))
