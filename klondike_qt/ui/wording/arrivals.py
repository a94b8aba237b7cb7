"""Sentences about rounds coming to the table, and waiting."""

from klondike_qt.game.events import Arrival, Opened
from klondike_qt.game.rounds import Kind, Round, Summary
from klondike_qt.ui.wording import dotted, joined, names, translate


def opened(event: Opened, round_: Round) -> str:
    sentences = [_arrival(event.arrival, round_)]
    if round_.record.tutored:
        text = translate("rounds", "With help: the tutor will stop you before a costly move.")
        sentences.append(text)
    if event.finished:
        text = translate("rounds", "Deal {number} had only Finish to go, and counts as a win.")
        sentences.append(text.format(number=event.finished.start.deal))
    if event.waits and event.waits.kind is not Kind.DEAL:
        sentences.append(translate("rounds", "Your practice is waiting."))
    elif event.waits:
        text = translate("rounds", "Your round of deal {number} is waiting.")
        sentences.append(text.format(number=event.waits.start.deal))
    return joined(*sentences)


def _arrival(how: Arrival, round_: Round) -> str:
    text = {
        Arrival.DEALT: translate("rounds", "{deal}: {game}."),
        Arrival.RESUMED: translate("rounds", "{deal}, as you left it."),
        Arrival.RESTARTED: translate("rounds", "{deal}, from the start."),
        Arrival.BROUGHT_BACK: translate("rounds", "{deal} is back, as you left it."),
        Arrival.PRACTICE: translate("rounds", "This is practice, outside your statistics."),
        Arrival.FILLED_IN: translate(
            "rounds", "This is practice. The unknown cards were filled in at random."
        ),
        Arrival.SHOWING: translate("rounds", "This is a practice copy."),
    }[how]
    if round_.daily and how is Arrival.DEALT:
        text = translate("rounds", "The daily deal for {day}: {game}.")
    day = round_.daily and names.day(round_.daily)
    return text.format(deal=names.deal(round_.start), game=names.game(round_.rules), day=day)


def title(round_: Round | Summary) -> str:
    """What the table calls a round."""
    if round_.kind is not Kind.DEAL and round_.start.deal:
        return translate("rounds", "Practice, deal {number}").format(number=round_.start.deal)
    if round_.kind is not Kind.DEAL:
        return translate("rounds", "Practice table")
    if round_.daily:
        return translate("rounds", "Daily deal, {day}").format(day=names.day(round_.daily))
    return names.deal(round_.start)


def description(round_: Round) -> str:
    difficulty = [names.deal_kind(round_.difficulty)] if round_.difficulty else []
    return dotted(title(round_), names.game(round_.rules), *difficulty)


def waiting(round_: Summary, now: float) -> str:
    """Its two lines in the list of rounds."""
    facts = [translate("rounds", "no moves left")] if round_.at_dead_end else []
    if round_.left_at is not None:
        facts.append(_age(int(now - round_.left_at) // 60))
    return _listed(round_, *facts)


def replaced(round_: Summary) -> str:
    return _listed(round_, translate("rounds", "replaced", "Of a round that can be brought back"))


def _listed(round_: Summary, *facts: str) -> str:
    first = dotted(title(round_), names.game(round_.start.rules))
    return f"{first}\n{dotted(names.move_count(round_.moves), *facts)}"


def _age(minutes: int) -> str:
    if minutes < 1:
        return translate("rounds", "just now")
    if minutes < 60:
        return translate("rounds", "%n minute(s) ago", None, minutes)
    if minutes < 24 * 60:
        return translate("rounds", "%n hour(s) ago", None, minutes // 60)
    return translate("rounds", "%n day(s) ago", None, minutes // (24 * 60))
