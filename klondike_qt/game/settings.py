"""The player's choices."""

from typing import NamedTuple

from klondike_qt.game.catalogue import KINDS


class Settings(NamedTuple):
    """Each name is a stored key, so none may be renamed."""

    click: str = "plays"
    felt: str = "green"
    back: str = "lattice"
    picture_id: str = ""  # New with each picture, so that one in place of another is a change.
    celebration: str = ""  # The last one shown.
    four_colour: bool = False
    large_print: bool = False
    left_handed: bool = False
    side_piles: bool = False
    auto_home: bool = False
    speed: str = "normal"
    sound: bool = False
    show_clock: bool = True
    show_score: bool = False
    show_money: bool = True  # The score, in Vegas.
    show_verdict: bool = False
    show_chance: bool = False
    show_strip: bool = False
    deal_kind: str = "any"
    window: str = ""  # Qt's saved geometry, in base 64.
    welcomed: bool = False
    paused: bool = False
    appearance: str = "system"
    language: str = ""  # A code such as "pt_BR". Empty follows the system.


CHOICES = {
    "click": ("plays", "selects"),
    "felt": ("green", "blue", "red", "slate", "picture"),
    "back": ("lattice", "sunburst", "waves", "picture"),
    "speed": ("normal", "fast", "off"),
    "deal_kind": KINDS,
    "appearance": ("system", "light", "dark"),
}


def is_valid(name: str, value: object) -> bool:
    default = Settings._field_defaults.get(name)
    if default is None or type(value) is not type(default):
        return False
    return name not in CHOICES or value in CHOICES[name]
