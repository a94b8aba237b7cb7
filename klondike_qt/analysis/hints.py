"""Moves to suggest. Each says where its plan leads, and why the obvious move is worse."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from klondike_qt.analysis import sight
from klondike_qt.analysis import templates as say
from klondike_qt.analysis.choices import Choice
from klondike_qt.analysis.comparing import spoils
from klondike_qt.analysis.explanations import Claim, Explanation
from klondike_qt.analysis.judging import NOISE, SLIGHT
from klondike_qt.analysis.plans import Plan, Step
from klondike_qt.engine import Card, Move, Position
from klondike_qt.engine.cards import COLUMNS
from klondike_qt.engine.moves import DRAW, go_home
from klondike_qt.engine.places import is_safe
from klondike_qt.engine.verdicts import Prospect
from klondike_qt.solver import Cancel
from klondike_qt.solver.fair.boards import can_look
from klondike_qt.solver.fair.player import Player

MOST_CLAIMS = 3  # A hint is read at a glance.


class Hint(NamedTuple):
    move: Move
    why: Explanation
    prospect: Prospect | None = None  # The view's, with the best play. A peek has none.
    is_lost: bool = False  # The view proves that the round can't be won.

    @property
    def lit(self) -> tuple[Card, ...]:
        """The cards that it names, but for the one that its move already points out."""
        return tuple(card for card in self.why.cards if card != self.move.card)


def hints(view: Position, cancel: Cancel) -> list[Hint]:
    """The moves worth playing, best first. None if nothing can be gained."""
    player = Player(view.rules, cancel)
    lines, prospect = list(player.lines(view)), player.forecast.prospect(view)
    is_lost = not prospect.chance and player.forecast.is_lost(view)
    found = []
    for line in lines:
        if is_lost and not view.rules.for_money:
            claims = []  # No plan leads anywhere.
        elif line is lines[0]:
            claims = _for_best(player, view, Plan(view, line))
        else:
            claims = _for_next_best(player, view, Plan(view, line), lines[0])
        found.append(Hint(line[0], Explanation(tuple(claims)), prospect, is_lost))
    return found


def peek(position: Position, line: Sequence[Move]) -> Hint:
    """The first move of a winning line. Its explanation names no card of the stock."""
    why = Explanation(tuple(_purpose(position, Plan(position, line))))
    if any(card in position.stock for card in why.cards):
        why = Explanation((Claim(say.IN_STOCK),))
    return Hint(line[0], why)


def _for_best(player: Player, view: Position, plan: Plan) -> list[Claim]:
    move, claims = plan.line[0], _purpose(view, plan)
    if move.card and (plan.line == (move,) or not claims):
        if claims and claims[0].template == say.SAFE:
            return claims
        claims = list(_merits(view, plan.steps[0]))[:1] or claims
    if can_look(view) and not plan.steps:
        if view.waste:  # The look has been explained, so only a new temptation gets a word.
            tempting = [each for each in _obvious(view) if each.card in view.waste]
            return spoils(Choice(view, tempting[0], plan.line)) if tempting else []
        claims = [Claim(say.LOOK)]
    obvious = next(_obvious(view), None)
    if obvious and obvious.card != move.card:
        claims = _with_contrast(player, Choice(view, obvious, plan.line), claims)
    elif move == DRAW and not claims:
        claims = [Claim(say.NOTHING)]
    return claims or [Claim(say.NO_WORDS)]


def _with_contrast(player: Player, choice: Choice, claims: list[Claim]) -> list[Claim]:
    """Adds why the obvious move is worse, or, where nothing else is said, that it is not."""
    spoilt = [claim for claim in spoils(choice) if claim not in claims]
    if claims and not spoilt:
        return claims
    gap = _gap(player, choice.view, choice.plan.line[0], Move(choice.card, choice.to))
    if spoilt and gap >= SLIGHT:
        if claims[:1] and claims[0].template == say.WAIT and claims[0].card == spoilt[0].other:
            return [spoilt[0], *claims[1:]]
        return claims[: MOST_CLAIMS - 1] + spoilt[: 1 if claims else None]
    return claims or ([Claim(say.AS_GOOD, choice.card)] if abs(gap) < NOISE else [])


def _for_next_best(player: Player, view: Position, plan: Plan, best: Sequence[Move]) -> list[Claim]:
    """It makes no judgement that the best hint could contradict."""
    if claims := _purpose(view, plan):
        return claims
    if abs(gap := _gap(player, view, best[0], plan.line[0])) < NOISE:
        return [Claim(say.CLOSE)]
    return spoils(Choice(view, plan.line[0], best)) if gap > 0 else []


def _purpose(view: Position, plan: Plan) -> list[Claim]:
    if not plan.steps:
        return []
    first = plan.steps[0]
    if plan.line[0] == DRAW:
        return [Claim(say.WAIT, first.card, line=plan.line), *plan.claims(first)]
    if first.to.is_foundation and is_safe(view, first.card):
        return [Claim(say.SAFE, first.card)]
    return plan.claims(first)


def _merits(view: Position, step: Step) -> Iterator[Claim]:
    """Why a move is sound in itself, the most telling first."""
    card, twin, depth = step.card, sight.twin(step.card), sight.depth(view, step.card)
    turning = [move.card for move in sight.turning_moves(view)]
    if depth and turning[0] == card and turning[1:] and sight.depth(view, turning[1]) < depth:
        yield Claim(say.DEEPER, card, turning[1])
    if step.onto and sight.has_place(view.apply(Move(card, step.to)), twin):
        yield Claim(say.SPARE_PLACE, card, step.onto)
    if depth and step.to.is_foundation:
        yield Claim(say.HOME_DIGS, card)
    elif depth and not step.onto:
        yield Claim(say.KING_DIGS, card)
    elif depth and twin not in turning:
        yield Claim(say.WORTH_PLACE, card, step.onto)
    if card in view.waste and view.recycles_left is not None:
        yield Claim(
            say.LAST_PASS if view.stock and not view.recycles_left else say.FEW_PASSES, card
        )
    if step.to.is_foundation and view.rules.for_money:
        yield Claim(say.PAYS, card)


def _obvious(view: Position) -> Iterator[Move]:
    """What catches the eye, in the order that it does."""
    yield from sight.turning_moves(view)
    for card in view.waste[-1:]:
        yield from (Move(card, to) for to in view.destinations(card)[:1])
    tops = (card for pile in COLUMNS for card in view.cards(pile)[-1:])
    yield from filter(view.allows, map(go_home, tops))


def _gap(player: Player, view: Position, best: Move, other: Move) -> float:
    return player.forecast.expected(view, best).value - player.forecast.expected(view, other).value
