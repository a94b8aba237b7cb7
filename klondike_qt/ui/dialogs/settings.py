"""Settings, each applied as it is chosen."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QBoxLayout, QVBoxLayout, QWidget

from klondike_qt.game.model import Game
from klondike_qt.game.settings import CHOICES
from klondike_qt.ui.art.backs import paint_back
from klondike_qt.ui.art.metrics import ASPECT
from klondike_qt.ui.dialogs.choices import Choice, Option, Swatch, Tick
from klondike_qt.ui.dialogs.frame import ACROSS, DOWN, Dialog, Scroller
from klondike_qt.ui.dialogs.labels import heading, text_label
from klondike_qt.ui.dialogs.pictures import paint_cloth
from klondike_qt.ui.wording import names


class SettingsDialog(Dialog):
    def __init__(self, game: Game, parent: QWidget | None = None) -> None:
        super().__init__(parent, 48)
        self.setWindowTitle(self.tr("Settings"))
        self._game = game
        self.controls: dict[str, Choice | Tick] = {}
        self._columns = QBoxLayout(ACROSS)
        for sections in ((self._play, self._coach, self._status_bar), (self._table,)):
            self._column = QVBoxLayout()
            self._column.setSpacing(0)
            for fill in sections:
                fill()
            self._column.addStretch()
            self._columns.addLayout(self._column, 1)
        self.body.addWidget(Scroller(self._columns))
        self.add_close_button().setDefault(True)

    def reflow(self) -> None:
        wide = self.width() >= self.lines(40)
        self._columns.setDirection(ACROSS if wide else DOWN)
        self._columns.setSpacing(self.lines(2 if self.width() >= self.lines(46) else 1))

    def _play(self) -> None:
        self._section(self.tr("Play"))
        clicks = {"plays": self.tr("Plays it"), "selects": self.tr("Selects it")}
        self._words("click", self.tr("A click on a card"), clicks)
        kinds = {kind: names.deal_kind(kind) for kind in CHOICES["deal_kind"]}
        self._words("deal_kind", self.tr("New deals are"), kinds)
        self._tick("auto_home", self.tr("Send safe cards home automatically"))
        self._tick("sound", self.tr("Sound"))

    def _coach(self) -> None:
        self._section(self.tr("Coach"))
        self._tick("show_verdict", self.tr("Keep “Can I still win?” in the status bar"))

    def _status_bar(self) -> None:
        self._section(self.tr("Clock and score"))
        self._tick("show_clock", self.tr("Show the clock"))
        self._tick("show_score", self.tr("Show the score"))

    def _table(self) -> None:
        self._section(self.tr("Table"))
        felts = {
            "green": self.tr("Green"),
            "blue": self.tr("Blue"),
            "red": self.tr("Red"),
            "slate": self.tr("Slate"),
        }
        swatches = {f: Swatch(felts[f], partial(paint_cloth, felt=f), 2.2) for f in felts}
        self._choice("felt", self.tr("Felt"), swatches)
        backs = {
            "lattice": self.tr("Lattice"),
            "sunburst": self.tr("Sunburst"),
            "waves": self.tr("Waves"),
        }
        swatches = {b: Swatch(backs[b], partial(_paint_back, b), 4.6) for b in backs}
        self._choice("back", self.tr("Card back"), swatches)
        speeds = {"normal": self.tr("Normal"), "fast": self.tr("Fast"), "off": self.tr("Off")}
        self._words("speed", self.tr("Animation"), speeds)
        self._tick("four_colour", self.tr("Four-colour suits"))
        self._tick("large_print", self.tr("Large print"))
        self._tick("left_handed", self.tr("Left-handed layout"))

    def _section(self, title: str) -> None:
        if self._column.count():
            self._column.addSpacing(self.lines(1))
        self._column.addWidget(heading(title))
        self._column.addSpacing(self.lines(0.4))

    def _words(self, name: str, title: str, texts: Mapping[str, str]) -> None:
        self._choice(name, title, {value: Option(texts[value]) for value in CHOICES[name]})

    def _choice(self, name: str, title: str, options: Mapping[str, Option]) -> None:
        self.controls[name] = choice = Choice(title, options)
        choice.show_value(getattr(self._game.settings, name))
        choice.chosen.connect(partial(_change, self._game, name))
        self._column.addWidget(text_label(title))
        self._column.addSpacing(self.lines(0.25))
        self._column.addWidget(choice)
        self._column.addSpacing(self.lines(0.6))

    def _tick(self, name: str, text: str) -> None:
        self.controls[name] = tick = Tick(text)
        tick.setChecked(getattr(self._game.settings, name))
        tick.toggled.connect(partial(_change, self._game, name))
        self._column.addWidget(tick)


def _change(game: Game, name: str, value: object) -> None:
    game.change(**{name: value})


def _paint_back(name: str, painter: QPainter, rect: QRectF) -> None:
    card = QRectF(0, 0, rect.height() / ASPECT, rect.height())
    card.moveCenter(rect.center())
    paint_back(painter, card, name)
