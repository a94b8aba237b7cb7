"""The six games: three variants, each in two draw modes."""

from enum import Enum

VARIANTS = CLASSIC, THREE_PASS, VEGAS = "classic", "three-pass", "vegas"
DRAW_MODES = (1, 3)


class Rules(Enum):
    """One game. Its value is its key, which is stored and so never changes.

    >>> rules = Rules.of(3, "vegas")
    >>> rules.value, rules.passes, rules.for_money
    ('vegas-3', 3, True)
    """

    CLASSIC_1 = "classic-1"
    CLASSIC_3 = "classic-3"
    THREE_PASS_1 = "three-pass-1"
    THREE_PASS_3 = "three-pass-3"
    VEGAS_1 = "vegas-1"
    VEGAS_3 = "vegas-3"

    def __init__(self, key: str) -> None:
        self.variant, self.draw = key[:-2], int(key[-1])
        # Times through the stock. None is no limit.
        self.passes = {CLASSIC: None, THREE_PASS: 3, VEGAS: self.draw}[self.variant]
        self.for_money = self.variant == VEGAS

    @staticmethod
    def of(draw: int, variant: str = CLASSIC) -> "Rules":
        if draw not in DRAW_MODES:
            raise ValueError(f"draw is the number 1 or 3, not {draw!r}")
        if variant not in VARIANTS:
            raise ValueError(f"the variant is classic, three-pass or vegas, not {variant!r}")
        return _GAMES[draw, variant]

    def but(self, draw: int | None = None, variant: str | None = None) -> "Rules":
        """This game, with whichever of the two is given."""
        return Rules.of(draw or self.draw, variant or self.variant)


_GAMES = {(rules.draw, rules.variant): rules for rules in Rules}
