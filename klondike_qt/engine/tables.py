"""Tables that have no deal number: writing one down, and filling in its unknown cards."""

from random import Random

from klondike_qt.engine.cards import DECK, FOUNDATIONS, UNKNOWN, Pile
from klondike_qt.engine.links import Link
from klondike_qt.engine.position import Cards, Position
from klondike_qt.engine.rules import CLASSIC, THREE_PASS, VEGAS

# Like a link, this text is read back by the program, so it is never translated.
VARIANT_NAMES = {CLASSIC: "Classic", THREE_PASS: "Three passes", VEGAS: "Vegas"}


def write_table(position: Position) -> str:
    """The line form, which `read_link` reads back to the same table.

    >>> print(write_table(Link(617, 3, variant="vegas").position())[:52])
    Vegas, draw 3, pass 1
    1: 7D
    2: AD | AH
    3: 5C TD | 8H
    """
    game = f"{VARIANT_NAMES[position.variant]}, draw {position.draw}"
    lines = [game if position.recycles_left is None else f"{game}, pass {position.pass_number}"]
    # In columns of 1 to 7 cards, those with no bar would be read as they were dealt.
    like_a_deal = list(map(len, position.columns)) == list(range(1, 8))
    columns = zip(position.columns, position.face_down, strict=True)
    for number, (cards, down) in enumerate(columns, 1):
        bar = ["|"] if down or (like_a_deal and number > 1) else []
        lines.append(_line(str(number), [*cards[:down], *bar, *cards[down:]]))
    lines.append(_line("stock", [*reversed(position.stock)]))
    if position.waste:
        lines.append(_line("waste", [*position.waste]))
    if position.cards_home:
        lines.append(_line("home", [c for pile in FOUNDATIONS for c in position.cards(pile)[-1:]]))
    return "\n".join(lines)


def _line(pile: str, cards: list[object]) -> str:
    # A bare "4:" would pass for deal 4 with anything that reads a line at a time.
    return f"{pile}: {' '.join(map(str, cards)) or 'empty'}"


def fill_unknown(link: Link, rng: Random) -> Link:
    """The link with its table's unknown cards dealt at random from those that it doesn't name.

    Its moves stay legal: none can have moved an unknown card, or put a card on one.
    """
    table = link.table
    if table is None or not table.has_unknown_cards:
        return link
    named = {card for pile in Pile for card in table.cards(pile)}
    rest = [card for card in DECK if card not in named]
    rng.shuffle(rest)

    def fill(cards: Cards) -> Cards:
        return tuple(rest.pop() if card == UNKNOWN else card for card in cards)

    columns = tuple(map(fill, table.columns))
    filled = table._replace(stock=fill(table.stock), waste=fill(table.waste), columns=columns)
    return link._replace(table=filled)
