"""Deal 617 in each form that a table takes, and other tables from the reference cases."""

from support.cases import rows

TYPED = [
    (row["text"].replace("\\n", "\n").replace("\\r", "\r"), row["link"])
    for row in rows("typed-tables")
]
CARDS, _, _, DIGITS, JSON, LINES, MID_GAME, _, MID_GAME_UNSEEN, UNSEEN = (t for t, _ in TYPED[:10])


def wander(position, rng, most):
    """The position after some random moves, and those moves."""
    moves = []
    for _ in range(rng.randint(0, most)):
        if legal := position.legal_moves():
            moves.append(rng.choice(legal))
            position = position.apply(moves[-1])
    return position, tuple(moves)
