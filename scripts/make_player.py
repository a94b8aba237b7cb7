"""Makes one of the fair player's networks: trains it, fits its odds, and plays it against the
shipped one.

pip install numpy numba
python scripts/make_player.py GAME FOLDER [--start shipped] [--rounds N] [--games N] [--install]

Run it again with the same FOLDER to carry on from the checkpoint there. With --rounds 0 it only
refits the shipped network's odds, and needs neither library. Everything is seeded, but another
processor may round differently, and so reach other weights that play about as well.
"""

import argparse
import os
import shutil
from pathlib import Path
from statistics import fmean, stdev

from fair_training.fitting import cases, fit
from fair_training.recipes import RECIPES
from tqdm import trange

from klondike_qt.engine.rules import Rules
from klondike_qt.solver import Cancel
from klondike_qt.solver.fair import build, weights
from klondike_qt.solver.fair.match import follow, results_less_luck, shuffled
from klondike_qt.solver.fair.odds import Odds
from klondike_qt.solver.fair.player import Player
from klondike_qt.solver.fair.searcher import searcher_for


def trained(rules: Rules, folder: Path, from_shipped: bool, rounds: int | None) -> bytes:
    start = None
    if from_shipped or rounds == 0:
        start = weights.read(weights.shipped(rules), rules).numbers
        if rounds == 0:
            return start
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # The matrices are small, and threads change sums.
    from fair_training.self_play import train

    stages = RECIPES[rules]
    if from_shipped:  # The last stage again, on games that it has not met.
        stages = [stages[-1]._replace(seed=f"{stages[-1].seed} again")]
    stages = [stage._replace(rounds=rounds or stage.rounds) for stage in stages]
    return train(stages, start, folder / f"{rules.value}.checkpoint")


def fitted(rules: Rules, file: Path, games: int) -> Odds:
    player, found = Player(rules, Cancel(), file=file), []
    for number in trange(games, desc=f"{rules.value}: odds", disable=None, leave=False):
        found += cases(player, shuffled(rules, "odds", number))
    return fit(found)


def gain(rules: Rules, file: Path, games: int) -> str:
    """Over the shipped network, on the same shuffles, which are not those of the odds."""

    def result(player: Player, number: int) -> float:
        turns = list(follow(player, shuffled(rules, "match", number)))
        won, money = results_less_luck(player, turns)[0][1]
        return money if rules.for_money else 100 * won

    new, old = Player(rules, Cancel(), file=file), Player(rules, Cancel())
    numbers = trange(games, desc=f"{rules.value}: match", disable=None, leave=False)
    gains = [result(new, number) - result(old, number) for number in numbers]
    error, unit = 1.96 * stdev(gains) / games**0.5, "dollars" if rules.for_money else "points"
    return f"{fmean(gains):+.2f} ± {error:.2f} {unit} in {games:,} games"


def main() -> None:
    parser = argparse.ArgumentParser(description="Makes one of the fair player's networks.")
    add = parser.add_argument
    add("rules", type=Rules, metavar="GAME", help="such as vegas-3")
    add("folder", type=Path, metavar="FOLDER", help="for the checkpoint and the new file")
    add("--start", choices=("afresh", "shipped"), default="afresh", help="default: afresh")
    add("--rounds", type=int, help="of each stage (default: the recipe's)")
    add("--games", type=int, default=2000, help="for the odds, and for the match (default 2,000)")
    add("--install", action="store_true", help="put the new file in place of the shipped one")
    options = parser.parse_args()
    rules, folder = options.rules, options.folder
    if not build.is_compiled():
        parser.error("training needs the compiled kernel")
    if rules not in RECIPES:
        parser.error(f"{rules.value} uses the network of {weights.shipped(rules).stem}")
    if options.games < 2 or (options.rounds or 0) < 0:
        parser.error("--games must be at least 2, and --rounds at least 0")
    shipped = weights.shipped(rules)
    if folder.resolve() == shipped.parent.resolve():
        parser.error("that is the folder of the shipped files: give another, and --install")
    folder.mkdir(parents=True, exist_ok=True)

    file, games = folder / shipped.name, [g for g in Rules if weights.shipped(g) == shipped]
    numbers = trained(rules, folder, options.start == "shipped", options.rounds)
    weights.write(file, weights.Weights(numbers, dict.fromkeys(games, Odds())))
    odds = {game: fitted(game, file, options.games) for game in games}
    weights.write(file, weights.Weights(numbers, odds))
    searcher_for.cache_clear()  # They hold the file as it was.
    for game in games:
        print(f"{game.value}: {odds[game]}")
        if options.rounds != 0:  # The odds change no move.
            print(f"{game.value}: gains {gain(game, file, options.games)}")
    if options.install:
        shutil.copyfile(file, shipped)
        print(f"Replaced {shipped}. Raise COACH_VERSION.")
    else:
        print(f"Wrote {file}. The shipped file is as it was.")


if __name__ == "__main__":
    main()
