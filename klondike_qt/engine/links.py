"""klondike:// links, as they are written."""

from typing import NamedTuple

from klondike_qt.engine.cards import FOUNDATIONS
from klondike_qt.engine.deals import deal
from klondike_qt.engine.moves import Move, write_moves
from klondike_qt.engine.position import Cards, Position
from klondike_qt.engine.rules import CLASSIC, Rules

MOST_MOVES = 10_000
MOST_TEXT = 64 * 1024
_LONGEST_ROUND = 100 * 3600


class Challenge(NamedTuple):
    """A friend's figures to beat."""

    moves: int
    seconds: int
    helped: bool = False  # Their round was not clean.


class Link(NamedTuple):
    """A numbered deal or a written table and, with moves, a position in it.

    >>> str(Link(617, 3)), str(Link(617, 3, variant="vegas"))
    ('klondike://deal/617?draw=3', 'klondike://deal/617/vegas?draw=3')
    """

    deal: int | None  # None for a table.
    draw: int
    moves: tuple[Move, ...] = ()
    challenge: Challenge | None = None
    variant: str = CLASSIC
    table: Position | None = None  # Its cards. The link names the game: play from `opening`.

    @staticmethod
    def to_deal(number: int, rules: Rules) -> "Link":
        return Link(number, rules.draw, variant=rules.variant)

    @staticmethod
    def to_table(table: Position) -> "Link":
        return Link(None, table.draw, variant=table.variant, table=table.under(table.rules))

    @property
    def rules(self) -> Rules:
        return Rules.of(self.draw, self.variant)

    @property
    def start(self) -> "Link":
        """The deal or table alone, in its game."""
        return self._replace(moves=(), challenge=None)

    def opening(self) -> Position:
        if self.table:
            return self.table.under(self.rules)
        if self.deal is None:
            raise ValueError("a link names a deal or a table")
        return deal(self.deal, self.draw, self.variant)

    def position(self) -> Position:
        return self.opening().after(self.moves)

    def could_take(self, moves: int, seconds: int) -> bool:
        """Whether these could be the figures of a win."""
        return moves >= 52 - self.opening().cards_home and 0 < seconds <= _LONGEST_ROUND

    def __str__(self) -> str:
        path, fields = f"deal/{self.deal}", dict[str, object](draw=self.draw)
        if self.table:
            table = self.opening()
            columns = zip(table.columns, table.face_down, strict=True)
            path = "table/" + ".".join(f"{_run(c[:down])}-{_run(c[down:])}" for c, down in columns)
            fields |= {name: value for name, value in _other_piles(table).items() if value}
        if self.variant != CLASSIC:
            path += f"/{self.variant}"  # In the path, since an unknown field is ignored.
        if self.moves:
            fields["moves"] = write_moves(self.moves)
        if self.challenge:
            fields["beat"], fields["time"], helped = self.challenge
            if helped:
                fields["helped"] = 1
        return f"klondike://{path}?" + "&".join(f"{name}={value}" for name, value in fields.items())


def _other_piles(table: Position) -> dict[str, object]:
    return {
        "stock": _run(table.stock[::-1]),
        "waste": _run(table.waste),
        "home": "".join(_run(table.cards(pile)[-1:]) for pile in FOUNDATIONS),
        "pass": table.pass_number > 1 and table.pass_number,
    }


def _run(cards: Cards) -> str:
    return "".join(map(str, cards))
