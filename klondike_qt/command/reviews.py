"""--review: each of a link's moves, judged on what could be known then."""

from collections import Counter, deque
from collections.abc import Iterator

from klondike_qt.analysis.judging import COSTLY, Fault, Judgement
from klondike_qt.analysis.review import Review, review
from klondike_qt.command.answers import Answer, NoAnswerError, counted
from klondike_qt.command.prospects import dollars, figure, move_in_words, percent, prospect_fields
from klondike_qt.command.verdicts import require_every_card
from klondike_qt.engine.links import Link
from klondike_qt.engine.verdicts import Prospect, Verdict
from klondike_qt.solver import Cancel
from klondike_qt.solver.exact.shortest import shortest_win
from klondike_qt.solver.fair.errors import WeightsError


def review_of(link: Link, seconds: float | None, cancel: Cancel) -> Answer:
    require_every_card(link, "a review")
    try:
        (found,) = deque(review(link, cancel, as_written=True, patience=seconds), maxlen=1)
    except WeightsError as error:
        raise NoAnswerError(str(error)) from error
    assert found.opening
    winnable = found.deal is Verdict.WINNABLE
    par = len(shortest_win(link.opening(), cancel=cancel)) or None if winnable else None
    last = found.judgements[-1].after if found.judgements else found.opening
    fields = {
        "review": list(map(_as_object, found.judgements)),
        "lost_at": found.loss.number if found.loss and found.loss.certain else None,
        "par": par,
        "opening": figure(found.opening),
        "left": round(figure(last) - found.paid, 2),
    }
    faults = Counter(judgement.fault for judgement in found.judgements)
    parts = [] if found.accuracy is None else [f"accuracy {percent(found.accuracy)}"]
    parts += [counted(faults[fault], fault) for fault in Fault]
    parts += [] if par is None else [f"par {par}"]
    return Answer(link, fields, ", ".join(parts), tuple(_remarks(found)))


def _as_object(judgement: Judgement) -> dict[str, object]:
    return {
        "move": str(judgement.move),
        **prospect_fields(judgement.after),
        "mark": judgement.fault,
        "better": str(judgement.better) if judgement.fault and judgement.better else None,
        # From the figures as they are printed, so that the books balance to the last place.
        "cost": round(figure(judgement.before) - figure(judgement.chosen), 2),
        "luck": round(figure(judgement.after) - figure(judgement.chosen), 2),
        "habit": judgement.habit,
        "why": str(judgement.why) if judgement.why else None,
    }


def _remarks(found: Review) -> Iterator[str]:
    if found.deal is Verdict.UNWINNABLE:
        yield "It could never be won."
    elif found.deal is Verdict.UNKNOWN:
        yield "Time or memory ran out before the solver could tell whether it can be won."
    for number, judgement in enumerate(found.judgements, 1):
        if judgement.is_costly:
            better = move_in_words(judgement.better) if judgement.better else "stop"
            verdict = f"a {judgement.fault}" if judgement.fault else "costly"
            yield (
                f"Move {number}, {move_in_words(judgement.move)}, was {verdict}: "
                f"from {_worth(judgement.before)} to {_worth(judgement.chosen)}. Better: {better}."
            )
            yield f"  {judgement.why}"
    if loss := found.loss:
        later = "" if loss.certain else " or a later one"
        luck = " Bad luck: you could not have known." if loss.certain and loss.fair else ""
        yield f"Move {loss.number}, {move_in_words(loss.move)},{later} lost the round.{luck}"
        if loss.certain and loss.instead:
            draws = "draw on, then " if loss.instead[1:] and loss.instead[-1].card else ""
            yield f"  To keep the win: {draws}{move_in_words(loss.instead[-1])}."
    if found.judgements and found.left >= COSTLY:
        money = found.judgements[-1].after.money
        left = f"{found.left:.0f} points" if money is None else f"${found.left:.0f}"
        yield f"On what can be seen, to end here would leave {left} on the table."


def _worth(prospect: Prospect) -> str:
    return percent(prospect.chance) if prospect.money is None else dollars(prospect.money)
