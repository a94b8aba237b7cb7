"""Chances, money and moves, as --advise and --review give them."""

from klondike_qt.engine.moves import Move
from klondike_qt.engine.verdicts import Prospect


def prospect_fields(prospect: Prospect) -> dict[str, float]:
    money = {} if prospect.money is None else {"money": figure(prospect)}
    return {"chance": _hundredths_of_a_point(prospect) / 10_000, **money}


def figure(prospect: Prospect) -> float:
    """In points or dollars, to two places."""
    if prospect.money is None:
        return _hundredths_of_a_point(prospect) / 100
    return round(prospect.money, 2)


def _hundredths_of_a_point(prospect: Prospect) -> int:
    """Rounded down, so that a chance at its ceiling is not put over it."""
    return int(10_000 * prospect.chance + 1e-6)


def prospect_in_words(prospect: Prospect) -> str:
    text = f"{percent(prospect.chance)} chance of winning"
    return text if prospect.money is None else f"{text}, {dollars(prospect.money)} expected"


def percent(share: float) -> str:
    """Only certainty is 100%, and only none is 0%."""
    return f"{share if share in (0, 1) else min(max(share, 0.01), 0.99):.0%}"


def dollars(amount: float) -> str:
    whole = round(amount)
    return f"{'-' if whole < 0 else '+'}${abs(whole)}"


def move_in_words(move: Move) -> str:
    if move.card is None:
        return "draw"
    return f"{move.card} to " + (
        f"column {move.to.place + 1}" if move.to.is_column else "its foundation"
    )
