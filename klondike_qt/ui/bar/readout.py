"""Says in the bar what is on the table: the game, the round's figures and the daily deal."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from klondike_qt.engine.rules import Rules
from klondike_qt.engine.verdicts import Verdict
from klondike_qt.game.entries import Mark
from klondike_qt.game.ledger import DailyState
from klondike_qt.game.model import Game
from klondike_qt.game.rounds import Kind
from klondike_qt.ui.bar.bar import Bar
from klondike_qt.ui.bar.figures import Figure
from klondike_qt.ui.look import Tone
from klondike_qt.ui.wording import names

if TYPE_CHECKING:
    from klondike_qt.game.coach import Coach


class Readout(QObject):
    def __init__(self, game: Game, bar: Bar) -> None:
        super().__init__(bar)
        self._game, self._bar = game, bar
        self._coach: Coach | None = None
        self._practice = self.tr("Practice", "A round outside the statistics")
        bar.game_button.games = [_lines(rules) for rules in Rules]
        self.refresh()

    def follow(self, coach: "Coach") -> None:
        self._coach = coach
        self._game.events.listen(lambda _: self.refresh())

    def refresh(self) -> None:
        self._bar.game_button.show_game(*_lines(self._game.round.rules))
        self._bar.show_figures(self._round() | self._score() | self._challenge() | self._outlook())
        self._show_daily()

    def _round(self) -> dict[str, Figure]:
        round_ = self._game.round
        mark = "" if round_.mark is Mark.CLEAN else names.mark(round_.mark)
        if round_.kind is not Kind.DEAL:
            mark = self._practice
        elif round_.record.tutored and not round_.position.is_won:
            mark = self.tr("Tutor on", "A mark in the bar: keep it short")
        figures = {"mark": Figure("", mark, Tone.GOLD)} if mark else {}
        if round_.start.deal:
            figures["deal"] = self._deal()
        if self._game.settings.show_clock:
            figures["time"] = Figure(
                self.tr("Time", "Under the round's clock"), names.duration(round_.whole_seconds)
            )
        return figures | {"moves": Figure(self.tr("Moves"), names.number(round_.now.moves))}

    def _deal(self) -> Figure:
        round_ = self._game.round
        name, value = self.tr("Deal", "Under a deal's number"), str(round_.start.deal)
        if round_.daily:
            name, value = self.tr("Daily", "Under a date"), names.short_day(round_.daily)
        if round_.difficulty:
            name = f"{name} · {names.deal_kind(round_.difficulty)}"
        return Figure(name, value)

    def _score(self) -> dict[str, Figure]:
        game, round_, rules = self._game, self._game.round, self._game.round.rules
        score = round_.score
        if game.position.is_won and round_.ending and round_.ending.score is not None:
            score = round_.ending.score  # With the time bonus.
        if not rules.for_money:
            figure = Figure(self.tr("Score"), names.number(score))
            return {"score": figure} if game.settings.show_score else {}
        sums = {
            "score": (self.tr("Money"), score),
            "bank": (self.tr("Bank", "The sum of all Vegas rounds"), game.ledger.bank(rules)),
        }
        return {
            key: Figure(name, names.money(dollars), Tone.GOOD if dollars > 0 else Tone.PLAIN)
            for key, (name, dollars) in sums.items()
            if game.settings.show_money
        }

    def _challenge(self) -> dict[str, Figure]:
        if self._game.round.challenge is None:
            return {}
        moves, seconds, _ = self._game.round.challenge
        return {
            "time_to_beat": Figure(self.tr("Time to beat"), names.duration(seconds), Tone.GOLD),
            "moves_to_beat": Figure(self.tr("Moves to beat"), names.number(moves), Tone.GOLD),
        }

    def _outlook(self) -> dict[str, Figure]:
        game, coach, figures = self._game, self._coach, {}
        prospect, verdict = (coach.prospect, coach.verdict) if coach else (None, None)
        if game.settings.show_chance and game.round.rules.for_money:
            money = (
                "…" if prospect is None or prospect.money is None else names.money(prospect.money)
            )
            figures["chance"] = Figure(self.tr("Expected", "Under a sum of money"), money)
        elif game.settings.show_chance:
            chance = names.percent(prospect.chance) if prospect else "…"
            figures["chance"] = Figure(self.tr("Chance", "Of winning, under a percentage"), chance)
        if game.settings.show_verdict:
            answer = {
                Verdict.WINNABLE: (self.tr("Yes"), Tone.GOOD),
                Verdict.UNWINNABLE: (self.tr("No"), Tone.BAD),
                Verdict.UNKNOWN: ("?", Tone.PLAIN),
                None: ("…", Tone.PLAIN),
            }[verdict]
            figures["verdict"] = Figure(self.tr("Winnable", "Under Yes or No"), *answer)
        return {} if game.position.is_won else figures

    def _show_daily(self) -> None:
        game, button = self._game, self._bar.buttons["daily"]
        match game.ledger.daily_state(game.clock.today(), game.round.rules):
            case DailyState.WAITING:
                button.show_state(self.tr("Today’s deal is waiting."), "star", Tone.GOLD)
            case DailyState.IN_PROGRESS:
                button.show_state(self.tr("Today’s deal is in progress."), "dots", Tone.PLAIN)
            case DailyState.WON:
                button.show_state(self.tr("Today’s deal is won."), "tick", Tone.GOOD)


def _lines(rules: Rules) -> tuple[str, str]:
    return names.variant(rules.variant), names.draw_mode(rules.draw)
