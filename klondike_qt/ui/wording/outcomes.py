"""What a win is told."""

from klondike_qt.engine.links import Challenge
from klondike_qt.game.model import Game
from klondike_qt.game.results import daily_streak, figures_to_beat
from klondike_qt.ui.wording import names, translate


def win(game: Game) -> str:
    round_ = game.round
    own = figures_to_beat(round_)
    figures = translate("outcomes", "Deal {deal} in {moves} and {time}.").format(
        deal=round_.deal, moves=names.move_count(own.moves), time=names.duration(own.seconds)
    )
    comparison = _comparison(own, round_.challenge) if round_.challenge else ""
    lines = [figures, _daily(game), _record(game), comparison]
    return "\n".join(filter(None, lines))


def _daily(game: Game) -> str:
    daily = game.round.daily
    if daily is None:
        return ""
    text = translate("outcomes", "The daily deal for {0} is yours.")
    if daily.on_time:
        days = daily_streak(game.store.daily_wins(game.round.draw), daily.day)
        text += " " + translate("outcomes", "Streak: %n day(s).", None, days)
    return text.format(names.day(daily.day))


def _record(game: Game) -> str:
    if game.practising:
        return translate("outcomes", "Practice rounds stay out of the statistics.")
    if game.round.assisted:
        return translate("outcomes", "It counts as a win. The game played moves, so no record.")
    best_time, fewest_moves = game.records or (False, False)
    if best_time and fewest_moves:
        return translate("outcomes", "New records: your best time and fewest moves!")
    if best_time:
        return translate("outcomes", "New record: your best time!")
    return translate("outcomes", "New record: your fewest moves!") if fewest_moves else ""


def _comparison(own: Challenge, other: Challenge) -> str:
    moves, seconds = own.moves - other.moves, own.seconds - other.seconds
    if moves < 0:
        by_moves = translate("outcomes", "%n move(s) fewer", None, -moves)
    elif moves > 0:
        by_moves = translate("outcomes", "%n move(s) more", None, moves)
    else:
        by_moves = translate("outcomes", "the same number of moves")
    if seconds < 0:
        by_time = translate("outcomes", "{0} faster").format(names.duration(-seconds))
    elif seconds > 0:
        by_time = translate("outcomes", "{0} slower").format(names.duration(seconds))
    else:
        by_time = translate("outcomes", "the same time")
    return translate("outcomes", "Against the challenge: {0}, {1}.").format(by_moves, by_time)


def to_beat(challenge: Challenge) -> str:
    figures = names.move_count(challenge.moves), names.duration(challenge.seconds)
    return translate("outcomes", "To beat: {0} in {1}").format(*figures)
