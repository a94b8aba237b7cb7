"""--advise: the best move and the chance of winning, knowing only the cards seen."""

from klondike_qt.command.answers import Answer, NoAnswerError, counted
from klondike_qt.command.prospects import move_in_words, prospect_fields, prospect_in_words
from klondike_qt.engine.cards import UNKNOWN, Pile
from klondike_qt.engine.links import Link
from klondike_qt.engine.moves import write_moves
from klondike_qt.engine.verdicts import Prospect
from klondike_qt.solver import Cancel, advise
from klondike_qt.solver.fair.errors import WeightsError


def advice_on(link: Link, cancel: Cancel) -> Answer:
    position = link.position()
    for pile in Pile:
        if UNKNOWN in position.movable(pile):
            where = f"column {pile.place + 1}" if pile.is_column else "the waste"
            raise NoAnswerError(f"The top card of {where} is face up but unknown. Name it.")
    try:
        advice = advise(link, cancel=cancel)
    except WeightsError as error:
        raise NoAnswerError(str(error)) from error
    prospect, line = Prospect(advice.chance, advice.money), write_moves(advice.moves)
    fields = {"moves": line, **prospect_fields(prospect)}
    if position.is_won:
        return Answer(link, fields, "already won")
    if not advice.moves:
        return Answer(link, fields, f"nothing more can be gained; {prospect_in_words(prospect)}")
    headline = f"{move_in_words(advice.moves[0])}; {prospect_in_words(prospect)}"
    return Answer(link, fields, headline, (f"{counted(len(advice.moves), 'move')}: {line}",))
