"""Says what a move spoils or forgoes, beside the line that was better."""

from collections.abc import Iterator

from klondike_qt.analysis import sight
from klondike_qt.analysis import templates as say
from klondike_qt.analysis.choices import Choice
from klondike_qt.analysis.explanations import Claim, Explanation
from klondike_qt.engine import Card
from klondike_qt.engine.cards import DECK, KING, UNKNOWN

KINGS = DECK[-4:]


def why_worse(choice: Choice) -> Explanation:
    """What the move spoils, and then what the card that suffers would have done."""
    plan, spoilt = choice.plan, spoils(choice)
    if spoilt and spoilt[-1].template == say.DEEPER:
        return Explanation(tuple(spoilt))
    hurt = {card for claim in spoilt for card in (claim.card, claim.other)} - {choice.card}
    steps = [step for step in plan.steps if step.card != choice.card]
    steps.sort(key=lambda step: step.card not in hurt)
    gains = next(filter(None, map(plan.claims, steps)), [])
    if choice.card and choice.depth and plan.goal is choice.view.pile_of(choice.card):
        gains = [claim for claim in gains if not claim.column]
        if gains or spoilt:
            gains.append(Claim(say.STILL_TURNS_UP, column=plan.goal, line=plan.line))
    return Explanation((*spoilt, *gains) or (Claim(say.NO_WORDS),))


def spoils(choice: Choice) -> list[Claim]:
    """The most telling thing that the move gives up, if any can be put into words."""
    found = _of_card(choice, choice.card) if choice.card else _of_draw(choice)
    return next(found, [])


def _of_draw(choice: Choice) -> Iterator[list[Claim]]:
    view, steps = choice.view, choice.plan.steps
    if choice.out_of_reach:
        yield [Claim(say.DRAWS_PAST, choice.out_of_reach)]
    elif view.recycles_left and view.stock:
        yield from ([Claim(say.COSTS_PASS, s.card)] for s in steps if s.card in view.waste[-1:])


def _of_card(choice: Choice, card: Card) -> Iterator[list[Claim]]:
    """First what breaks the plan, then what may be regretted, then why there is no hurry."""
    view, plan = choice.view, choice.plan
    if rival := choice.rival:
        taken = Claim(say.TAKES_SPACE if choice.fills_space else say.TAKES_PLACE, card, rival)
        if 0 < choice.depth < sight.depth(view, rival):
            yield [taken, Claim(say.DEEPER, rival, card)]
        elif sight.depth(view, rival) and all(step.card != rival for step in plan.steps):
            yield [taken, Claim(say.TURNS_UP, rival, column=view.pile_of(rival))]
        yield [taken]
    if choice.out_of_reach:
        yield [Claim(say.SHIFTS_AWAY, card, choice.out_of_reach)]
    if any(step.card == choice.onto and step.to.is_foundation for step in plan.steps):
        yield [Claim(say.COVERS, card, choice.onto, line=plan.line)]
    needed = choice.orphan and (
        Claim(say.STILL_NEEDED, card, choice.orphan)
        if sight.is_seen(view, choice.orphan)
        else Claim(say.MAY_BE_NEEDED, card)
    )
    # In draw 3 the shift usually matters more than a card that is not yet asking for a place.
    if needed and (view.draw == 1 or not choice.from_waste or sight.depth(view, choice.orphan)):
        yield [needed]
    waits = list(_no_hurry(choice, card))[:1]
    idle = [Claim(say.IDLE, card)] if choice.is_idle else []
    for regret in _regrets(choice, card):
        yield [regret, *(waits or idle)]
    if idle or waits:
        yield idle + waits
    if needed:
        yield [needed]


def _regrets(choice: Choice, card: Card) -> Iterator[Claim]:
    view, after, twin = choice.view, choice.after, sight.twin(card)
    if choice.fills_space and all(after.columns):
        for queen in sight.bases(view):
            wants = queen.rank == KING - 1 and sight.depth(view, queen)
            if wants and not queen.fits_on(card) and not sight.has_place(after, queen):
                yield Claim(say.WRONG_COLOUR, card, queen)
        if not all(sight.is_seen(view, king) for king in KINGS):
            yield Claim(say.SPACE_TOO_SOON, card)
    if view.columns.count(()) < after.columns.count(()):
        ready = {*sight.in_reach(after), *(c for c in sight.bases(after) if sight.depth(after, c))}
        if ready.isdisjoint(KINGS):
            yield Claim(say.NO_KING, card)
    if choice.onto and not sight.has_place(after, twin):
        if not sight.is_seen(view, twin):
            yield Claim(say.TAKES_UNSEEN_PLACE, card, choice.onto)
        elif twin in sight.in_reach(view) or twin in sight.bases(view):
            yield Claim(say.TAKES_PLACE, card, twin)


def _no_hurry(choice: Choice, card: Card) -> Iterator[Claim]:
    view = choice.view
    if not choice.could_look:
        return
    if view.pile_of(card).is_column:
        yield Claim(say.STAYS_OPEN, card)
    elif choice.from_waste and len(view.waste) % view.draw == 0:
        yield Claim(say.COMES_AGAIN, card)
    elif choice.from_waste and view.stock.count(UNKNOWN) >= view.draw:
        yield Claim(say.SHIFTS_UNSEEN, card)
