"""What a player sends to a friend. The link at its end is the same in every language."""

from datetime import date

from klondike_qt.engine import Link
from klondike_qt.engine.links import Challenge
from klondike_qt.game.entries import Ending, Mark
from klondike_qt.ui.wording import names, translate


def challenge_link(start: Link, win: Ending) -> Link:
    helped = win.mark is not Mark.CLEAN
    return start._replace(challenge=Challenge(win.moves, win.seconds, helped=helped))


def challenge_message(start: Link, win: Ending) -> str:
    #: {mark} is “Clean”, “With help” or “Coach played”, standing alone.
    text = translate(
        "sharing",
        "I won Klondike solitaire deal {number} ({game}) in {moves} and {time}. "
        "{mark}. Can you beat that?",
    ).format(
        number=start.deal,
        game=names.game(start.rules),
        moves=names.move_count(win.moves),
        time=names.duration(win.seconds),
        mark=names.mark(win.mark),
    )
    return f"{text}\n{challenge_link(start, win)}"


def daily_line(day: date, start: Link, win: Ending, par: int | None, streak: int) -> str:
    moves: str = names.move_count(win.moves)
    if par:
        moves = translate("sharing", "{moves} (par {par})").format(moves=moves, par=par)
    parts = [
        translate("sharing", "Klondike daily, {day}").format(day=names.day(day, with_year=True)),
        names.game(start.rules),
        moves,
        names.duration(win.seconds),
        names.mark(win.mark),
    ]
    if streak:
        parts.append(translate("sharing", "Streak: %n day(s)", None, streak))
    return f"{' · '.join(parts)}\n{challenge_link(start, win)}"
