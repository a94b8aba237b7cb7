"""The program's colours: dark, light, and whatever a high-contrast desktop asks for."""

from typing import NamedTuple

from PySide6.QtGui import QColor, QPalette

READABLE = 4.5  # WCAG AA, for text.

Ink = QPalette.ColorRole


class Colours(NamedTuple):
    window: str
    panel: str  # A card-like group on the window, and menus.
    field: str  # Where one types.
    raised: str  # A button.
    hover: str
    line: str  # A rule that only decorates.
    edge: str  # An outline that shows where a control is.
    text: str
    quiet: str
    faint: str  # Disabled text.
    gold: str  # A fill, under `on_gold`.
    gold_hover: str
    on_gold: str
    accent: str  # Gold that can be read as text, or as a thin line.
    selected: str  # A fill, under `text`.
    good: str
    caution: str
    bad: str
    luck: str

    def palette(self) -> QPalette:
        palette = QPalette(QColor(self.raised), QColor(self.window))
        texts = (Ink.WindowText, Ink.Text, Ink.ButtonText, Ink.ToolTipText, Ink.BrightText)
        inks = dict.fromkeys(texts, self.text) | {
            Ink.Base: self.field,
            Ink.AlternateBase: self.panel,
            Ink.ToolTipBase: self.panel,
            Ink.PlaceholderText: self.quiet,
            Ink.Highlight: self.gold,
            Ink.HighlightedText: self.on_gold,
            Ink.Accent: self.gold,
            Ink.Link: self.accent,
            Ink.LinkVisited: self.accent,
            Ink.Mid: self.line,
        }
        for ink, colour in inks.items():
            palette.setColor(ink, QColor(colour))
        for ink in texts:
            palette.setColor(QPalette.ColorGroup.Disabled, ink, QColor(self.faint))
        # Or disabled text is etched.
        palette.setColor(QPalette.ColorGroup.Disabled, Ink.Light, QColor(self.window))
        return palette


DARK = Colours(
    window="#11161b",
    panel="#1c242c",
    field="#0a0e12",
    raised="#323d48",
    hover="#3f4c58",
    line="#2f3a45",
    edge="#74818d",
    text="#f4f6f8",
    quiet="#b9c3cd",
    faint="#76828d",
    gold="#f5c84c",
    gold_hover="#ffd866",
    on_gold="#1c1600",
    accent="#f5c84c",
    selected="#433d25",
    good="#74dba0",
    caution="#ffb057",
    bad="#ff9d92",
    luck="#7cc4ff",
)
# The ivory of a card's face, printed in the felt's green.
LIGHT = Colours(
    window="#f7f1e1",
    panel="#fffdf7",
    field="#ffffff",
    raised="#e9dfc4",
    hover="#dfd2af",
    line="#e0d5b8",
    edge="#877c5e",
    text="#14291f",
    quiet="#4a574d",
    faint="#9a967f",
    gold="#f2bf35",
    gold_hover="#f8cf5a",
    on_gold="#1c1600",
    accent="#7d5400",
    selected="#fbe8ac",
    good="#11693a",
    caution="#a34e00",
    bad="#b0202e",
    luck="#155fa8",
)


def high_contrast(system: QPalette, dark: bool) -> Colours:
    """The desktop's own colours where they are strong enough, and otherwise black and white."""
    paper, ink = system.window().color().name(), system.windowText().color().name()
    if is_dark(paper) != dark or contrast(paper, ink) < 7:
        paper, ink = ("#000000", "#ffffff") if dark else ("#ffffff", "#000000")
    fill, on_fill = system.highlight().color().name(), system.highlightedText().color().name()
    if min(contrast(fill, on_fill), contrast(fill, paper)) < READABLE:
        fill, on_fill = ink, paper
    tint = mix(paper, ink, 0.18)
    return Colours(
        **dict.fromkeys(("window", "panel", "field", "raised"), paper),
        **dict.fromkeys(("line", "edge", "text", "quiet", "good", "bad"), ink),
        **dict.fromkeys(("caution", "luck"), ink),
        **dict.fromkeys(("gold", "gold_hover", "accent"), fill),
        **dict.fromkeys(("hover", "selected"), tint),
        faint=mix(paper, ink, 0.55),
        on_gold=on_fill,
    )


def mix(start: str, end: str, share: float) -> str:
    pairs = zip(_channels(start), _channels(end), strict=True)
    return "#" + bytes(round(one + (other - one) * share) for one, other in pairs).hex()


def is_dark(colour: str) -> bool:
    return contrast(colour, "#ffffff") > contrast(colour, "#000000")


def contrast(one: str, other: str) -> float:
    """WCAG's ratio, from 1 to 21."""
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: str) -> float:
    levels = (channel / 255 for channel in _channels(colour))
    red, green, blue = (v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in levels)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _channels(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])
