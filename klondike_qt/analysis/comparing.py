"""Says what a move spoils or forgoes, beside the line that was better."""

from collections.abc import Iterator

from klondike_qt.analysis import sight
from klondike_qt.analysis import templates as say
from klondike_qt.analysis.choices import Choice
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


def why_worse(choice: Choice) -> Explanation:
    """What the move spoils or why it could wait, and then what the better line achieves."""
    spoilt = spoils(choice)
    if spoilt and spoilt[-1].template in (say.DEEPER, say.TURNS_UP):
        return Explanation(tuple(spoilt))
    if choice.could_look or not spoilt:
        spoilt = [*spoilt[:1], *_no_hurry(choice)]
    claims = *spoilt, *_first_place(choice, spoilt), *_gains(choice, spoilt)
    return Explanation(tuple(dict.fromkeys(claims)) or (Claim(say.NO_WORDS),))


def spoils(choice: Choice) -> list[Claim]:
    """The most telling thing that the move gives up, if any can be put into words."""
    found = _of_card(choice, choice.card) if choice.card else _of_draw(choice)
    telling = _TELLING.get(habit_of(choice), ())
    return max(found, key=lambda claims: claims[0].template in telling, default=[])


def _first_place(choice: Choice, spoilt: list[Claim]) -> list[Claim]:
    """How a card that was drawn past could have been played, if it has no place yet."""
    card, plan = spoilt[0].card if spoilt and not choice.card else None, choice.plan
    if not card or choice.view.destinations(card):
        return []
    claims = (claim for step in plan.steps for claim in plan.claims(step)[:1])
    return [claim for claim in claims if claim.other == card][-1:]


def _gains(choice: Choice, spoilt: list[Claim]) -> list[Claim]:
    """Of the card that suffers, if the plan has a use for it."""
    plan = choice.plan
    if choice.card and [step.card for step in plan.steps] == [choice.card]:  # To another place.
        digs_home = plan.digger and plan.steps[0].to.is_foundation
        return [Claim(say.HOME_DIGS, choice.card)] if digs_home else []
    hurt = {card for claim in spoilt for card in (claim.card, claim.other)}
    steps = [step for step in plan.steps if step.card != choice.card]

    def told(step: Step) -> list[Claim]:
        """It is no gain to find a place for the card that has just been played."""
        claims = plan.claims(step, choice.card if choice.to.is_column else None)
        return [] if claims and claims[0].other == choice.card != plan.digger else claims

    gains = next(filter(None, (told(step) for step in steps if step.card in hurt)), [])
    if not gains and spoilt and plan.digger not in (None, choice.card):
        first = next(step for step in steps if plan.is_needed(step) or step is steps[-1])
        if first.card != plan.digger:
            return [plan.claim(say.BETTER_PLAN, first.card)]
        return plan.claims(first)
    gains = gains or next(filter(None, map(told, steps)), [])
    if choice.card and plan.digger == choice.card and (gains or spoilt):
        return [*(each for each in gains[:1] if not each.column), plan.claim(say.AFTERWARDS)]
    if plan.wins:
        return [*gains[:1], plan.claim(say.WINS)] if gains else []
    return gains


def _of_draw(choice: Choice) -> Iterator[list[Claim]]:
    view, plan = choice.view, choice.plan
    for card in view.waste[-1:]:
        if card in choice.out_of_reach:
            loss = Claim(say.DRAWS_PAST, card)
        elif view.recycles_left is not None:
            loss = Claim(say.COSTS_PASS, card)
        else:
            return
        if plan.moves(card) or view.destinations(card):
            yield [loss]
        if plan.digger and DRAW not in plan.line:
            yield [Claim(say.DIG_FIRST, card, line=plan.line)]


def _of_card(choice: Choice, card: Card) -> Iterator[list[Claim]]:
    """First what breaks the plan, and then what may be regretted."""
    view, plan = choice.view, choice.plan
    if rival := choice.rival:
        taken = Claim(say.TAKES_PLACE if choice.onto else say.TAKES_SPACE, card, rival)
        if 0 < choice.depth < sight.depth(view, rival):
            yield [taken, Claim(say.DEEPER, rival, card)]
        elif sight.depth(view, rival) and not plan.moves(rival):
            line = (Move(rival, choice.to),)
            yield [taken, Claim(say.TURNS_UP, rival, column=view.pile_of(rival), line=line)]
        yield [taken]
    if (lost := choice.shifted_away) and lost not in sight.in_reach(choice.after):
        template = say.SHIFTS_AWAY if lost in choice.out_of_reach else say.SHIFTS_PLAN
        yield [Claim(template, card, lost, line=plan.line)]
    if choice.onto and _is_due_home(plan, choice.onto) and not choice.after.destinations(card):
        yield [Claim(say.COVERS, card, choice.onto, line=plan.line)]
    if choice.to.is_foundation and choice.broken and choice.broken[1] == card - 4:
        yield [Claim(say.BURIES, card, choice.broken[1], line=plan.line)]
    if choice.orphan and sight.depth(view, choice.orphan):
        yield [Claim(say.STILL_NEEDED, card, choice.orphan)]
    if choice.deeper:
        yield [Claim(say.DIGS_LESS, card, choice.deeper)]
    is_unwanted = choice.is_idle and not any(base.fits_on(card) for base in sight.bases(view))
    idle = [Claim(say.IDLE, card)] if is_unwanted else []
    yield from ([regret, *idle] for regret in _regrets(choice, card))
    if idle:
        yield idle
    if choice.shifts:
        yield [Claim(say.SHIFTS_ORDER, card)]


def _is_due_home(plan: Plan, card: Card) -> bool:
    tables = (step.before.apply(Move(step.card, step.to)) for step in plan.steps[:SOON])
    return any(card.rank <= table.foundations[card.suit] + 1 for table in (plan.view, *tables))


def _regrets(choice: Choice, card: Card) -> Iterator[Claim]:
    view, after, twin = choice.view, choice.after, sight.twin(card)
    if choice.takes_last_space and sight.homeless_kings(after):
        for queen in sight.bases(view):
            wants = queen.rank == KING - 1 and sight.depth(view, queen)
            if wants and not queen.fits_on(card) and not sight.has_place(after, queen):
                yield Claim(say.WRONG_COLOUR, card, queen)
        yield Claim(say.SPACE_TOO_SOON, card)
    if view.columns.count(()) < after.columns.count(()) and sight.homeless_kings(after):
        ready = {*sight.in_reach(after), *sight.bases(after)}
        if ready.isdisjoint(sight.homeless_kings(after)):
            yield Claim(say.NO_KING, card)
    if choice.waiting_twin:
        yield Claim(say.TAKES_PLACE, card, twin)
    if choice.onto and not sight.is_seen(view, twin) and not sight.has_place(after, twin):
        yield Claim(say.TAKES_UNSEEN_PLACE, card, choice.onto)
    if choice.from_waste and view.draw > 1:
        playable = (lost for lost in choice.out_of_reach if sight.has_place(after, lost))
        yield from (Claim(say.SHIFTS_AWAY, card, lost) for lost in playable)
    if choice.orphan and sight.is_seen(view, choice.orphan):
        yield Claim(say.STILL_NEEDED, card, choice.orphan)
    elif choice.orphan:
        yield Claim(say.MAY_BE_NEEDED, card)
    elif choice.is_unsafe:
        yield Claim(say.NOT_SAFE, card)


def _no_hurry(choice: Choice) -> list[Claim]:
    """Why the move could have waited."""
    view, card, plan = choice.view, choice.card, choice.plan
    if not card:
        return []
    if choice.could_look and not choice.from_waste:
        return [Claim(say.STAYS_OPEN, card)]
    if choice.could_look and len(view.waste) % view.draw == 0:
        return [Claim(say.COMES_AGAIN, card)]
    if choice.could_look and len(view.stock) > view.draw:
        return [Claim(say.SHIFTS_UNSEEN, card)]
    if plan.digger and not plan.moves(card) and view.after(plan.line).allows(Move(card, choice.to)):
        return [Claim(say.CAN_WAIT, card, line=plan.line)]
    if plan.moves(card) and plan.steps[0].card != card:
        return [Claim(say.LATER, card, plan.steps[0].card, line=plan.line)]
    return []
