"""The match: follows the fair player's advice through fresh shuffles, beside a naive player.

python benchmarks/fair_player.py [GAME ...] [--games N] [--seed S]
"""

import argparse
import statistics
import sys
from collections.abc import Sequence
from dataclasses import dataclass, field

from following import Turn, follow, shuffled
from naive_player import naive_end

from klondike_qt.engine import Position
from klondike_qt.engine.rules import Rules
from klondike_qt.engine.score import money
from klondike_qt.solver.fair.boards import shows_a_card


@dataclass
class Match:
    ends: list[Position] = field(default_factory=list)
    naive_ends: list[Position] = field(default_factory=list)
    winning_moves: list[int] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)
    # At the deal, and whenever a card has just shown: what was said, and which game it was.
    forecasts: list[tuple[Turn, int]] = field(default_factory=list)

    def play(self, start: Position) -> None:
        turns = list(follow(start))
        news = [True] + [shows_a_card(view, advice.moves[0]) for view, advice, _ in turns[:-1]]
        self.forecasts += [
            (turn, len(self.ends))
            for turn, is_news in zip(turns, news, strict=True)
            if is_news and turn.advice.moves and turn.view.has_unknown_cards
        ]
        self.ends.append(turns[-1].view)
        self.naive_ends.append(naive_end(start))
        self.seconds += (turn.seconds for turn in turns)
        if turns[-1].view.is_won:
            self.winning_moves.append(len(turns) - 1)


def mean(values: Sequence[float], unit: str) -> str:
    """With its 95% interval."""
    error = statistics.stdev(values) / len(values) ** 0.5
    return f"{unit.format(statistics.fmean(values))} ± {1.96 * error:.2f}"


def report(rules: Rules, match: Match) -> None:
    print(f"{rules.value}, {len(match.ends):,} games")
    for name, ends in (("fair", match.ends), ("naive", match.naive_ends)):
        paid = f", {mean([money(end) for end in ends], '${:+.2f}')}" if rules.for_money else ""
        print(f"  {name:5} wins {mean([100 * end.is_won for end in ends], '{:.2f}%')}{paid}")
    seconds = sorted(match.seconds)
    print(
        f"  median moves in a win {statistics.median(match.winning_moves or [0]):.0f};"
        f" CPU {sum(seconds) / len(match.ends):.3f} s a game;"
        f" a hint {seconds[len(seconds) * 99 // 100] * 1e3:.0f} ms at the 99th percentile,"
        f" {seconds[-1] * 1e3:.0f} at worst"
    )
    for tenth in range(10):
        cases = [
            (100 * turn.advice.chance, game)
            for turn, game in match.forecasts
            if min(int(turn.advice.chance * 10), 9) == tenth
        ]
        if cases:
            said = statistics.fmean(chance for chance, _ in cases)
            won = statistics.fmean(100 * match.ends[game].is_won for _, game in cases)
            games = len({game for _, game in cases})
            print(f"  said {said:4.1f}%, won {won:5.1f}% ({won - said:+.1f}), in {games:,} games")
    if rules.for_money:
        gaps = (
            money(match.ends[game]) - (turn.advice.money or 0) for turn, game in match.forecasts
        )
        print(f"  paid ${statistics.fmean(gaps):+.2f} more than it said")


def show_progress(rules: Rules, done: int, games: int) -> None:
    if sys.stderr.isatty():
        bar = f"{rules.value} [{'#' * (30 * done // games):30}] {done:,} of {games:,}"
        print(f"\r{bar}" if done < games else f"\r{' ' * len(bar)}\r", end="", file=sys.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measures the fair player.")
    parser.add_argument("rules", nargs="*", type=Rules, metavar="GAME", help="such as vegas-3")
    parser.add_argument("--games", type=int, help="default 10,000 of classic-3, else 3,000")
    parser.add_argument("--seed", type=int, default=1, help="of the shuffles (default 1)")
    options = parser.parse_args()
    if options.games is not None and options.games < 2:
        parser.error("--games must be at least 2")
    for rules in options.rules or Rules:
        match, games = Match(), options.games or (10_000 if rules is Rules.CLASSIC_3 else 3_000)
        for number in range(games):
            match.play(shuffled(rules, options.seed, number))
            show_progress(rules, number + 1, games)
        report(rules, match)
        sys.stdout.flush()


if __name__ == "__main__":
    main()
