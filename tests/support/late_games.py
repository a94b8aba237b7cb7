"""Seeded late-game positions, and a search that knows nothing but the engine's own moves."""

from random import Random

from klondike_qt.engine import Position
from klondike_qt.engine.cards import DECK, KING


def late_game(seed, draw, fewest=8, most=20):
    """A made-up table with uneven foundations, runs, and a part-drawn stock."""
    rng = Random(seed)
    heights = [KING] * 4
    weights = [rng.random() + 0.15 for _ in heights]
    for _ in range(rng.randint(fewest, most)):
        suits = [suit for suit in range(4) if heights[suit]]
        heights[rng.choices(suits, [weights[suit] for suit in suits])[0]] -= 1
    left = [card for card in DECK if card.rank > heights[card.suit]]
    rng.shuffle(left)
    talon = [left.pop() for _ in range(rng.randint(0, len(left) * 6 // 13))]
    # With low cards buried, more of the positions are lost.
    burial = rng.choice((0, 0.3, 1))
    left.sort(key=lambda card: burial * (card.rank - heights[card.suit]) + rng.random() * 3)
    ups = [[left.pop()] for _ in range(min(rng.choice((1, 2, 3, 5, 7, 7)), len(left)))]
    downs = [[] for _ in ups]
    for card in left:
        parents = [up for up in ups if card.fits_on(up[-1])]
        rng.choice(parents if parents and rng.random() < 0.4 else downs).append(card)
    drawn, empty = rng.randint(0, len(talon)), 7 - len(ups)
    return Position(
        draw,
        tuple(talon[drawn:]),
        tuple(talon[:drawn]),
        tuple(heights),
        tuple((*down, *up) for down, up in zip(downs, ups, strict=True)) + ((),) * empty,
        tuple(map(len, downs)) + (0,) * empty,
    )


def limited(position, recycles):
    """The same table with so many recycles left. None is no limit."""
    if recycles is None:
        return position
    return position._replace(variant="three-pass", pass_number=3 - recycles)


def is_winnable(position, most_positions):
    """Tries every legal move. None if that takes more positions than allowed."""

    def key(position):  # The order of the columns makes no difference.
        columns = frozenset(zip(position.columns, position.face_down, strict=True))
        return position.stock, position.waste, position.pass_number, columns

    def progress(position):
        return position.cards_home - 2 * sum(position.face_down)

    seen, waiting = {key(position)}, [position]
    for _ in range(most_positions):
        position = waiting.pop()
        if position.is_won:
            return True
        for after in sorted(map(position.apply, position.legal_moves()), key=progress):
            if key(after) not in seen:
                seen.add(key(after))
                waiting.append(after)
        if not waiting:
            return False
    return None
