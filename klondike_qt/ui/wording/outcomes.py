"""What the end of a round is told."""

from klondike_qt.engine.links import Challenge
from klondike_qt.game.model import Game
from klondike_qt.game.results import Records, daily_streak
from klondike_qt.game.rounds import Ending, Mark
from klondike_qt.ui.wording import joined, names, translate


def figures(game: Game, win: Ending) -> list[tuple[str, str, bool]]:
    """The recorded result: each figure's name and value, and whether it is a new record."""
    rules, best, shown = game.round.rules, game.records or Records(), []
    if win.score is not None:
        name = translate("outcomes", "Money") if rules.for_money else translate("outcomes", "Score")
        shown.append((name, names.score(win.score, rules), best.high_score))
    shown.append((translate("outcomes", "Time"), names.duration(win.seconds), best.best_time))
    shown.append((translate("outcomes", "Moves"), names.number(win.moves), best.fewest_moves))
    if game.round.practice:
        return shown
    if rules.for_money:
        last = translate("outcomes", "Bank"), names.money(game.ledger.bank(rules))
    else:
        streak = game.ledger.statistics(rules).streak
        last = translate("outcomes", "Wins in a row"), names.number(streak)
    return [*shown, (*last, False)]


def records(game: Game) -> list[str]:
    texts = (
        translate("outcomes", "Your best time!"),
        translate("outcomes", "Your fewest moves!"),
        translate("outcomes", "Your high score!"),
    )
    return [text for text, is_set in zip(texts, game.records or (), strict=False) if is_set]


def notes(game: Game, win: Ending) -> list[str]:
    if game.round.practice:
        return [translate("outcomes", "Practice rounds stay out of the statistics.")]
    mark = {
        Mark.CLEAN: translate("outcomes", "A clean win."),
        Mark.HELPED: translate("outcomes", "Helped: it counts as a win, but sets no record."),
        Mark.ASSISTED: translate(
            "outcomes", "Assisted: it counts as a win, but not for records or the daily streak."
        ),
    }[win.mark]
    challenge = game.round.challenge
    return [mark, *_daily(game), *([_against(win, challenge)] if challenge else [])]


def _daily(game: Game) -> list[str]:
    daily = game.round.daily
    if daily is None:
        return []
    text = translate("outcomes", "The daily deal for {day} is yours.")
    if daily.for_streak:
        days = daily_streak(game.ledger.daily_wins(game.round.rules), daily.day)
        text = joined(text, translate("outcomes", "Streak: %n day(s).", None, days))
    return [text.format(day=names.day(daily.day))]


def _against(own: Ending, other: Challenge) -> str:
    fewer, faster = own.moves < other.moves, own.seconds < other.seconds
    if fewer and faster:
        text = translate("outcomes", "You beat the challenge of {moves} in {time}!")
    elif fewer:
        text = translate("outcomes", "You beat the challenge’s {moves}, but not its {time}.")
    elif faster:
        text = translate("outcomes", "You beat the challenge’s {time}, but not its {moves}.")
    elif other == Challenge(own.moves, own.seconds, helped=other.helped):
        text = translate("outcomes", "You tied the challenge of {moves} in {time}.")
    else:
        text = translate("outcomes", "The challenge of {moves} in {time} stands.")
    return _with_figures(text, other)


def greeting(challenge: Challenge) -> str:
    if challenge.helped:
        text = translate("outcomes", "A friend won this deal in {moves} and {time}, with help.")
    else:
        text = translate("outcomes", "A friend won this deal in {moves} and {time}.")
    return joined(_with_figures(text, challenge), translate("outcomes", "Can you beat that?"))


def _with_figures(text: str, challenge: Challenge) -> str:
    moves, seconds, _ = challenge
    return text.format(moves=names.move_count(moves), time=names.duration(seconds))
