"""What the end of a round is told."""

from klondike_qt.engine.links import Challenge
from klondike_qt.game.entries import Ending, Mark
from klondike_qt.game.model import Game
from klondike_qt.game.results import Records
from klondike_qt.game.rounds import Kind
from klondike_qt.ui.bar.figures import Figure
from klondike_qt.ui.look import Tone
from klondike_qt.ui.wording import joined, names, translate


def figures(game: Game, win: Ending) -> tuple[list[Figure], list[Figure]]:
    """The recorded result: the figures that lead, and the others. A record is in gold."""

    def figure(name: str, value: str, is_record: bool = False) -> Figure:
        return Figure(name, value, Tone.GOLD if is_record else Tone.PLAIN)

    rules, best = game.round.rules, game.records or Records()
    pace = [
        figure(translate("outcomes", "Time"), names.duration(win.seconds), best.best_time),
        figure(translate("outcomes", "Moves"), names.number(win.moves), best.fewest_moves),
    ]
    score, tally = [], []
    if win.score is not None:
        name = translate("outcomes", "Money") if rules.for_money else translate("outcomes", "Score")
        score.append(figure(name, names.score(win.score, rules), best.high_score))
    if game.round.kind is Kind.DEAL and rules.for_money:
        tally.append(figure(translate("outcomes", "Bank"), names.money(game.ledger.bank(rules))))
    elif game.round.kind is Kind.DEAL and (streak := game.ledger.statistics(rules).streak):
        tally.append(figure(translate("outcomes", "Wins in a row"), names.number(streak)))
    on_show = game.settings.show_money if rules.for_money else game.settings.show_score
    return (score, pace + tally) if score and on_show else (pace, score + tally)


def records(game: Game) -> list[str]:
    texts = (
        translate("outcomes", "Your best time!"),
        translate("outcomes", "Your fewest moves!"),
        translate("outcomes", "Your high score!"),
    )
    return [text for text, is_set in zip(texts, game.records or (), strict=False) if is_set]


def notes(game: Game, win: Ending) -> list[str]:
    if game.round.kind is not Kind.DEAL:
        return [translate("outcomes", "Practice rounds stay out of the statistics.")]
    mark = {
        Mark.CLEAN: translate("outcomes", "A clean win."),
        Mark.HELPED: translate("outcomes", "With help: it counts as a win, but sets no record."),
        Mark.ASSISTED: translate(
            "outcomes", "Coach played: it counts as a win, but not for records or the daily streak."
        ),
    }[win.mark]
    challenge = game.round.challenge
    return [mark, *_daily(game), *([_against(win, challenge)] if challenge else [])]


def mark_explained(mark: Mark) -> str:
    if mark is Mark.ASSISTED:
        return translate(
            "outcomes",
            "The coach played a move in this round. A win counts, but not for records or the "
            "daily streak.",
        )
    return translate(
        "outcomes",
        "You have had a hint, a peek, a review or the tutor for this deal. A win counts, but sets "
        "no record.",
    )


def tutor_explained(mark: Mark) -> str:
    text = translate("outcomes", "The tutor stops you before a costly move, and says why.")
    cost = translate("outcomes", "A win counts, but sets no record.")
    return joined(text, mark_explained(mark) if mark is Mark.ASSISTED else cost)


def _daily(game: Game) -> list[str]:
    daily = game.round.daily
    if daily is None:
        return []
    text = translate("outcomes", "The daily deal for {day} is yours.")
    if days := game.ledger.streak_to(daily, game.round.rules):
        text = joined(text, translate("outcomes", "Streak: %n day(s).", None, days))
    return [text.format(day=names.day(daily))]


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


def to_beat(challenge: Challenge) -> str:
    return _with_figures(translate("outcomes", "To beat: {moves} in {time}"), challenge)


def _with_figures(text: str, challenge: Challenge) -> str:
    moves, seconds, _ = challenge
    return text.format(moves=names.move_count(moves), time=names.duration(seconds))
