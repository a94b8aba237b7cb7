"""Says where a hint's plan leads, and why the obvious move is worse."""

from collections.abc import Callable, Iterator

from klondike_qt.analysis import sight
from klondike_qt.analysis import templates as say
from klondike_qt.analysis.comparing import spoils
from klondike_qt.analysis.contrasts import Contrast
from klondike_qt.analysis.explanations import Claim
from klondike_qt.analysis.judging import NOISE, SLIGHT
from klondike_qt.analysis.plans import Plan, Step
from klondike_qt.engine import Move, Position
from klondike_qt.engine.cards import COLUMNS, KING, UNKNOWN
from klondike_qt.engine.moves import DRAW, go_home
from klondike_qt.engine.places import is_safe
from klondike_qt.solver.fair.boards import can_look

Gap = Callable[[Move], float]  # What a move gives up beside the best. It is rough, and not free.
NEAR = NOISE / 2  # The gap between moves that are called close.


def why_best(plan: Plan, gap: Gap) -> list[Claim]:
    """At most three sentences, since a hint is read at a glance."""
    view, claims = plan.view, purpose(plan)
    if claims and claims[0].template in (say.LOW, say.SAFE):
        return claims
    if not plan.steps and can_look(view):
        claims = [Claim(say.LOOK)]
    obvious = next((move for move in _obvious(view) if move.card != plan.line[0].card), None)
    if obvious and (not plan.line[0].card or obvious == next(_obvious(view))):
        claims = _with_contrast(Contrast(view, obvious, plan.line), claims, gap)
    if not claims and not obvious and not plan.steps:
        return _for_want_of_better(view)
    return claims or [Claim(say.NO_WORDS)]


def why_next_best(plan: Plan, best: Plan, gap: Gap) -> list[Claim]:
    """It makes no judgement that the best hint could contradict."""
    if claims := purpose(plan, with_merits=False):
        return claims
    if abs(gap(plan.line[0])) < NEAR:
        return [Claim(say.CLOSE)]
    return spoils(Contrast(plan.view, plan.line[0], best.line))[:1] or [Claim(say.NO_WORDS)]


def why_go_on(plan: Plan) -> list[Claim]:
    """For a player who stopped there."""
    if not plan.steps:
        return [Claim(say.STOCK_UNSEEN if UNKNOWN in plan.view.stock else say.NO_WORDS)]
    needed = (plan.claims(step) for step in plan.steps[:-1] if plan.is_needed(step))
    return next(filter(None, needed), purpose(plan)) or [Claim(say.NO_WORDS)]


def purpose(plan: Plan, with_merits: bool = True) -> list[Claim]:
    if not plan.steps:
        return []
    view, first = plan.view, plan.steps[0]
    if first.to.is_foundation and is_safe(view, first.card):
        return [Claim(say.LOW if first.card.rank <= 2 else say.SAFE, first.card)]
    claims = plan.claims(first)
    if with_merits and (not claims or claims[0].template == say.TURNS_UP):
        claims = [each._replace(line=plan.line) for each in _merits(view, first)][:1] or claims
    if plan.digger not in (None, first.card) and not plan.is_needed(first):
        claims = [*claims[:1], plan.claim(say.AFTERWARDS)]
    elif len(claims) < 2 and plan.wins:
        claims.append(plan.claim(say.WINS))
    waits = [Claim(say.WAIT, first.card, line=plan.line)] if plan.line[0] == DRAW else []
    return waits + claims


def _with_contrast(contrast: Contrast, claims: list[Claim], gap: Gap) -> list[Claim]:
    """Adds why the obvious move is worse or, where nothing else is said, that it is not."""
    plan, said = contrast.plan, {claim.template for claim in claims}
    spoilt = spoils(contrast)
    if claims and (not spoilt or say.DEEPER in said or plan.wins):
        return claims
    cost = gap(Move(contrast.card, contrast.to))
    if not spoilt or cost < SLIGHT:
        return claims or ([Claim(say.AS_GOOD, contrast.card)] if abs(cost) < NEAR else [])
    if say.WAIT in said and claims[0].card == spoilt[0].other:
        return [spoilt[0], *claims[1:]]
    if claims[2:] and say.LEADS_ON in said:
        claims = [claims[0], plan.claim(say.STARTS, claims[0].card)]
    return [*claims[:2], spoilt[0]] if claims else spoilt


def _merits(view: Position, step: Step) -> Iterator[Claim]:
    """Why a move is sound in itself, the most telling first."""
    card, depth = step.card, sight.depth(view, step.card)
    twin, turning = sight.twin(card), [move.card for move in sight.turning_moves(view)]
    if depth and turning[0] == card and turning[1:] and sight.depth(view, turning[1]) < depth:
        yield Claim(say.DEEPER, card, turning[1])
    if depth and step.to.is_foundation:
        yield Claim(say.HOME_DIGS, card)
    elif depth and not step.onto:
        yield Claim(say.KING_DIGS, card)
    if card in view.waste[-1:] and view.recycles_left is not None and view.can_draw:
        yield Claim(say.FEW_PASSES if view.recycles_left else say.LAST_PASS, card)
    if step.to.is_foundation:
        if card.rank <= 2:
            yield Claim(say.LOW, card)
        if view.rules.for_money:
            yield Claim(say.PAYS, card)
        if not sight.homeless_children(step.before.apply(go_home(card)), card):
            yield Claim(say.NOT_NEEDED, card)
    elif not step.onto:
        if card in (kings := sight.homeless_kings(view)) and len(kings) <= view.columns.count(()):
            yield Claim(say.SPARE_SPACE, card)
    elif sight.has_place(step.before.apply(Move(card, step.to)), twin):
        if depth or card in step.before.waste:
            yield Claim(say.SPARE_PLACE, card, step.onto)
    elif depth and twin not in turning:
        yield Claim(say.WORTH_PLACE, card, step.onto)


def _obvious(view: Position) -> Iterator[Move]:
    """What catches the eye, in the order that it does."""
    yield from sight.turning_moves(view)
    for card in view.waste[-1:]:
        yield from (Move(card, to) for to in view.destinations(card)[:1])
    tops = (card for pile in COLUMNS for card in view.cards(pile)[-1:])
    yield from filter(view.allows, map(go_home, tops))


def _for_want_of_better(view: Position) -> list[Claim]:
    """For a draw with no obvious rival: the move that is held back, or what to hope for."""
    for card in (card for pile in COLUMNS for card in view.movable(pile)):
        if card.rank != KING and view.destinations(card) and any(view.face_down):
            return [Claim(say.NO_GAIN, card)]
    return [Claim(say.WATCH, card) for card in sight.bases(view)[:1] if sight.depth(view, card)]
