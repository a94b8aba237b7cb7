"""Tries every claim of the hints and reviews of model players' rounds, and samples some to grade.

python benchmarks/explanations.py [--rounds 1000] [--first-deal 30001] [--sample FILE]
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import cycle, islice, product
from pathlib import Path
from random import Random
from typing import NamedTuple

from claims import false_claims
from model_players import LADDER, round_of
from tqdm import tqdm

from klondike_qt.analysis import templates as say
from klondike_qt.analysis.explanations import Claim, Explanation
from klondike_qt.analysis.hints import hints
from klondike_qt.analysis.judging import COSTLY
from klondike_qt.analysis.plans import Plan
from klondike_qt.analysis.purposes import why_go_on
from klondike_qt.analysis.review import review
from klondike_qt.engine import Link, Move, Position
from klondike_qt.engine.cards import DECK
from klondike_qt.engine.moves import write_moves
from klondike_qt.engine.position import positions_along
from klondike_qt.engine.rules import Rules
from klondike_qt.engine.views import views_along
from klondike_qt.solver import Cancel, Verdict, solve
from klondike_qt.solver.fair.player import Player

PLAYERS = ("hasty", "bookish", "planner-2", "planner-4")
SAMPLE = 100
KEY = """Klondike. TH is the 10 of hearts, and XX a card that has not been seen.
A column's last card is its free one, and the cards before it lie under it.
7C3 moves the 7 of clubs, with any cards on it, to column 3, and 7CF sends it home.
D draws, or turns the waste over when the stock is empty.

"""


class Said(NamedTuple):
    kind: str  # "hint", "next-best hint", "review" or "way on".
    view: Position
    real: Position
    why: Explanation
    advised: tuple[Move, ...]
    played: Move | None = None


def in_review(link: Link) -> Iterator[Said]:
    found = next(each for each in review(link, Cancel()) if len(each.judgements) == len(link.moves))
    tables = zip(views_along(link), positions_along(link.opening(), link.moves), strict=True)
    for (view, real), judged in dict.fromkeys(zip(tables, found.judgements, strict=False)):
        if judged.is_costly:
            assert judged.why, f"{link} has a costly move with no reason"
            yield Said("review", view, real, judged.why, judged.better_line, judged.move)
    *_, view = views_along(link)
    if found.left >= COSTLY and (line := Player(view.rules, Cancel()).best_line(view)):
        why = Explanation(tuple(why_go_on(Plan(view, line))))
        yield Said("way on", view, link.position(), why, line)


def in_hints(link: Link, every: int) -> Iterator[Said]:
    """As the window gives them, to a player who asks once in so many moves."""
    said: dict[Claim, Position] = {}
    tables = zip(views_along(link), positions_along(link.opening(), link.moves), strict=True)
    for view, real in dict.fromkeys(islice(tables, (link.deal or 0) % every, None, every)):
        found = hints(view, Cancel())
        if found and found[0].is_lost:
            assert solve(real, states=200_000).verdict is not Verdict.WINNABLE, (
                f"{real} is not lost"
            )
        for rank, hint in enumerate(found):
            if (why := hint.unsaid(said, view).why).claims:
                line = max((hint.move,), *(claim.line for claim in why.claims), key=len)
                line = line if line[0] == hint.move else (hint.move,)
                yield Said("next-best hint" if rank else "hint", view, real, why, line)


def in_words(said: Said) -> str:
    view, tops = said.view, enumerate(said.view.foundations)
    home = [DECK[4 * (height - 1) + suit] for suit, height in tops if height]
    passes = (
        f"pass {view.pass_number} of {view.rules.passes}" if view.rules.passes else "any passes"
    )
    rows = {
        f"{view.variant}, draw {view.draw}, {passes}. Top cards at home": home,
        "Waste, top card last": view.waste,
        "Stock, next card first": view.stock[::-1],
        **{f"Column {number}": cards for number, cards in enumerate(view.columns, 1)},
    }
    lines = [f"{name}: {' '.join(map(str, cards))}" for name, cards in rows.items()]
    lines += [f"The player's move: {said.played}"] if said.played else []
    lines += [f"The coach's line: {write_moves(said.advised) or 'stop'}"]
    return "\n".join([*lines, f"The {said.kind} says: {said.why}"])


def write_sample(everything: list[Said], file: Path, rng: Random) -> None:
    """As many hints as reviews, and as many of each game, but otherwise at random."""
    rng.shuffle(everything)
    piles = [
        iter([said for said in everything if (said.view.rules, said.kind) == pile])
        for pile in product(Rules, ("hint", "review"))
    ]
    dealt = (next(pile, None) for pile in islice(cycle(piles), len(piles) * SAMPLE))
    chosen = enumerate(islice(filter(None, dealt), SAMPLE), 1)
    items = (f"#{number}\n{in_words(said)}\n" for number, said in chosen)
    file.write_text(KEY + "\n".join(items), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description="Checks the explanations.")
    parser.add_argument("--rounds", type=int, default=1000)
    parser.add_argument("--first-deal", type=int, default=30_001)
    parser.add_argument("--every", type=int, default=5, help="moves from one hint to the next")
    parser.add_argument("--sample", type=Path, help="a file for explanations with their tables")
    options = parser.parse_args()
    everything: list[Said] = []
    deals = tqdm(range(options.first_deal, options.first_deal + options.rounds), disable=None)
    for deal, (player, rules) in zip(deals, cycle(product(PLAYERS, Rules))):
        link = round_of(LADDER[player], deal, rules)
        everything += [*in_review(link), *in_hints(link, options.every)]

    false = 0
    for said in everything:
        for claim in false_claims(said.why, said.view, said.real, said.played):
            false += 1
            print(f"FALSE: {Explanation((claim,))}\n{in_words(said)}\n")
    print(f"{false} false of {sum(len(said.why.claims) for said in everything)} claims")
    mute = Counter(said.kind for said in everything if said.why.claims[0].template == say.NO_WORDS)
    for kind, count in Counter(said.kind for said in everything).items():
        print(f"{kind}: {count}, of which {mute[kind] / count:.1%} can't be put into words")
    if options.sample:
        write_sample(everything, options.sample, Random(options.first_deal))


if __name__ == "__main__":
    main()
