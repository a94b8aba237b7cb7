"""Says what a move spoils or forgoes, beside the line that was better."""

from collections.abc import Iterator

from klondike_qt.analysis import sight
from klondike_qt.analysis import templates as say
from klondike_qt.analysis.contrasts import Contrast
from klondike_qt.analysis.explanations import Claim, Explanation
from klondike_qt.analysis.habits import Habit, habit_of
from klondike_qt.analysis.plans import Plan, Step
from klondike_qt.engine import Card, Move
from klondike_qt.engine.cards import KING
from klondike_qt.engine.moves import DRAW

SOON = 4  # Steps of a plan.
# A move can spoil several things. These go first, so that the reason and the habit agree.
_TELLING: dict[Habit | None, tuple[str, ...]] = {
    Habit.STOCK_SHIFT: (say.SHIFTS_AWAY, say.SHIFTS_PLAN, say.SHIFTS_ORDER),
    Habit.WRONG_KING: (say.TAKES_SPACE, say.WRONG_COLOUR, say.SPACE_TOO_SOON),
    Habit.EARLY_HOME: (say.BURIES, say.STILL_NEEDED, say.MAY_BE_NEEDED, say.NOT_SAFE),
}


def why_worse(contrast: Contrast) -> Explanation:
    """What the move spoils or why it could wait, and then what the better line achieves."""
    spoilt = spoils(contrast)
    if spoilt and spoilt[-1].template in (say.DEEPER, say.TURNS_UP):
        return Explanation(tuple(spoilt))
    if contrast.could_look or not spoilt:
        spoilt = [*spoilt[:1], *_no_hurry(contrast)]
    claims = *spoilt, *_first_place(contrast, spoilt), *_gains(contrast, spoilt)
    return Explanation(tuple(dict.fromkeys(claims)) or (Claim(say.NO_WORDS),))


def spoils(contrast: Contrast) -> list[Claim]:
    """The most telling thing that the move gives up, if any can be put into words."""
    found = _of_card(contrast, contrast.card) if contrast.card else _of_draw(contrast)
    telling = _TELLING.get(habit_of(contrast), ())
    return max(found, key=lambda claims: claims[0].template in telling, default=[])


def _first_place(contrast: Contrast, spoilt: list[Claim]) -> list[Claim]:
    """How a card that was drawn past could have been played, if it has no place yet."""
    card, plan = spoilt[0].card if spoilt and not contrast.card else None, contrast.plan
    if not card or contrast.view.destinations(card):
        return []
    claims = (claim for step in plan.steps for claim in plan.claims(step)[:1])
    return [claim for claim in claims if claim.other == card][-1:]


def _gains(contrast: Contrast, spoilt: list[Claim]) -> list[Claim]:
    """Of the card that suffers, if the plan has a use for it."""
    plan = contrast.plan
    if contrast.card and [step.card for step in plan.steps] == [contrast.card]:  # To another place.
        digs_home = plan.digger and plan.steps[0].to.is_foundation
        return [Claim(say.HOME_DIGS, contrast.card)] if digs_home else []
    hurt = {card for claim in spoilt for card in (claim.card, claim.other)}
    steps = [step for step in plan.steps if step.card != contrast.card]

    def told(step: Step) -> list[Claim]:
        """It is no gain to find a place for the card that has just been played."""
        claims = plan.claims(step, contrast.card if contrast.to.is_column else None)
        return [] if claims and claims[0].other == contrast.card != plan.digger else claims

    gains = next(filter(None, (told(step) for step in steps if step.card in hurt)), [])
    if not gains and spoilt and plan.digger not in (None, contrast.card):
        first = next(step for step in steps if plan.is_needed(step) or step is steps[-1])
        if first.card != plan.digger:
            return [plan.claim(say.BETTER_PLAN, first.card)]
        return plan.claims(first)
    gains = gains or next(filter(None, map(told, steps)), [])
    if contrast.card and plan.digger == contrast.card and (gains or spoilt):
        return [*(each for each in gains[:1] if not each.column), plan.claim(say.AFTERWARDS)]
    if plan.wins:
        return [*gains[:1], plan.claim(say.WINS)] if gains else []
    return gains


def _of_draw(contrast: Contrast) -> Iterator[list[Claim]]:
    view, plan = contrast.view, contrast.plan
    for card in view.waste[-1:]:
        if card in contrast.out_of_reach:
            loss = Claim(say.DRAWS_PAST, card)
        elif view.recycles_left is not None:
            loss = Claim(say.COSTS_PASS, card)
        else:
            return
        if plan.moves(card) or view.destinations(card):
            yield [loss]
        if plan.digger and DRAW not in plan.line:
            yield [Claim(say.DIG_FIRST, card, line=plan.line)]


def _of_card(contrast: Contrast, card: Card) -> Iterator[list[Claim]]:
    """First what breaks the plan, and then what may be regretted."""
    view, plan = contrast.view, contrast.plan
    if rival := contrast.rival:
        taken = Claim(say.TAKES_PLACE if contrast.onto else say.TAKES_SPACE, card, rival)
        if 0 < contrast.depth < sight.depth(view, rival):
            yield [taken, Claim(say.DEEPER, rival, card)]
        elif sight.depth(view, rival) and not plan.moves(rival):
            line = (Move(rival, contrast.to),)
            yield [taken, Claim(say.TURNS_UP, rival, column=view.pile_of(rival), line=line)]
        yield [taken]
    if (lost := contrast.shifted_away) and lost not in sight.in_reach(contrast.after):
        template = say.SHIFTS_AWAY if lost in contrast.out_of_reach else say.SHIFTS_PLAN
        yield [Claim(template, card, lost, line=plan.line)]
    if (
        contrast.onto
        and _is_due_home(plan, contrast.onto)
        and not contrast.after.destinations(card)
    ):
        yield [Claim(say.COVERS, card, contrast.onto, line=plan.line)]
    if contrast.to.is_foundation and contrast.broken and contrast.broken[1] == card - 4:
        yield [Claim(say.BURIES, card, contrast.broken[1], line=plan.line)]
    if contrast.orphan and sight.depth(view, contrast.orphan):
        yield [Claim(say.STILL_NEEDED, card, contrast.orphan)]
    if contrast.deeper:
        yield [Claim(say.DIGS_LESS, card, contrast.deeper)]
    is_unwanted = contrast.is_idle and not any(base.fits_on(card) for base in sight.bases(view))
    idle = [Claim(say.IDLE, card)] if is_unwanted else []
    yield from ([regret, *idle] for regret in _regrets(contrast, card))
    if idle:
        yield idle
    if contrast.shifts:
        yield [Claim(say.SHIFTS_ORDER, card)]


def _is_due_home(plan: Plan, card: Card) -> bool:
    tables = (step.before.apply(Move(step.card, step.to)) for step in plan.steps[:SOON])
    return any(card.rank <= table.foundations[card.suit] + 1 for table in (plan.view, *tables))


def _regrets(contrast: Contrast, card: Card) -> Iterator[Claim]:
    view, after, twin = contrast.view, contrast.after, sight.twin(card)
    if contrast.takes_last_space and sight.homeless_kings(after):
        for queen in sight.bases(view):
            wants = queen.rank == KING - 1 and sight.depth(view, queen)
            if wants and not queen.fits_on(card) and not sight.has_place(after, queen):
                yield Claim(say.WRONG_COLOUR, card, queen)
        yield Claim(say.SPACE_TOO_SOON, card)
    if view.columns.count(()) < after.columns.count(()) and sight.homeless_kings(after):
        ready = {*sight.in_reach(after), *sight.bases(after)}
        if ready.isdisjoint(sight.homeless_kings(after)):
            yield Claim(say.NO_KING, card)
    if contrast.waiting_twin:
        yield Claim(say.TAKES_PLACE, card, twin)
    if contrast.onto and not sight.is_seen(view, twin) and not sight.has_place(after, twin):
        yield Claim(say.TAKES_UNSEEN_PLACE, card, contrast.onto)
    if contrast.from_waste and view.draw > 1:
        playable = (lost for lost in contrast.out_of_reach if sight.has_place(after, lost))
        yield from (Claim(say.SHIFTS_AWAY, card, lost) for lost in playable)
    if contrast.orphan and sight.is_seen(view, contrast.orphan):
        yield Claim(say.STILL_NEEDED, card, contrast.orphan)
    elif contrast.orphan:
        yield Claim(say.MAY_BE_NEEDED, card)
    elif contrast.is_unsafe:
        yield Claim(say.NOT_SAFE, card)


def _no_hurry(contrast: Contrast) -> list[Claim]:
    """Why the move could have waited."""
    view, card, plan = contrast.view, contrast.card, contrast.plan
    if not card:
        return []
    if contrast.could_look and not contrast.from_waste:
        return [Claim(say.STAYS_OPEN, card)]
    if contrast.could_look and len(view.waste) % view.draw == 0:
        return [Claim(say.COMES_AGAIN, card)]
    if contrast.could_look and len(view.stock) > view.draw:
        return [Claim(say.SHIFTS_UNSEEN, card)]
    if (
        plan.digger
        and not plan.moves(card)
        and view.after(plan.line).allows(Move(card, contrast.to))
    ):
        return [Claim(say.CAN_WAIT, card, line=plan.line)]
    if plan.moves(card) and plan.steps[0].card != card:
        return [Claim(say.LATER, card, plan.steps[0].card, line=plan.line)]
    return []
