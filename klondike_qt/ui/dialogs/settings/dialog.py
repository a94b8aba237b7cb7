"""Settings, each applied as it is chosen."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtWidgets import QBoxLayout, QVBoxLayout, QWidget

from klondike_qt.game.model import Game
from klondike_qt.ui.dialogs.parts.choices import Picker, Tick, segments
from klondike_qt.ui.dialogs.parts.frame import ACROSS, DOWN, Dialog
from klondike_qt.ui.dialogs.parts.labels import Panel, text_label
from klondike_qt.ui.dialogs.parts.scroller import Scroller
from klondike_qt.ui.dialogs.settings.language import LanguageBox
from klondike_qt.ui.dialogs.settings.swatches import Swatches
from klondike_qt.ui.theme import Role

HELPING = ("show_verdict", "show_chance")


class SettingsDialog(Dialog):
    def __init__(self, game: Game, parent: QWidget | None = None) -> None:
        super().__init__(parent, 56)
        self.setWindowTitle(self.tr("Settings"))
        self._game = game
        self.controls: dict[str, Picker | Tick] = {}
        self.language = LanguageBox(game)
        self._columns = QBoxLayout(ACROSS)
        self._columns.setSpacing(8)
        for sections in ((self._look, self._cards), (self._play, self._on_show, self._language)):
            column = QVBoxLayout()
            for section in sections:
                column.addWidget(panel := section())
                panel.column.addStretch()
            self._columns.addLayout(column, 1)
        self._scroller = Scroller(self._columns)
        self._scroller.verticalScrollBar().rangeChanged.connect(self._keep_note_in_sight)
        self.body.addWidget(self._scroller)
        self.add_close_button().setDefault(True)
        self.focusNextChild()  # Or Qt would start on the default button.

    def reflow(self) -> None:
        self._columns.setDirection(ACROSS if self.width() >= self.lines(44) else DOWN)

    def _look(self) -> Panel:
        appearances = {
            "system": self.tr("System", "Light or dark, as the system is"),
            "light": self.tr("Light"),
            "dark": self.tr("Dark"),
        }
        return Panel(
            self.tr("Look", "A heading: how the game looks"),
            *self._words("appearance", self.tr("Appearance"), appearances),
            self._swatches("felt", self.tr("Table", "The cloth that the cards lie on")),
            self._swatches("back", self.tr("Card back")),
        )

    def _cards(self) -> Panel:
        return Panel(
            self.tr("Cards"),
            self._tick("four_colour", self.tr("Four-colour suits")),
            self._tick("large_print", self.tr("Large print")),
            self._tick("side_piles", self.tr("Stock and foundations at the sides")),
            self._tick("left_handed", self.tr("Left-handed layout")),
        )

    def _play(self) -> Panel:
        clicks = {"plays": self.tr("Plays it"), "selects": self.tr("Selects it")}
        speeds = {
            "normal": self.tr("Normal"),
            "fast": self.tr("Fast"),
            "off": self.tr("Off", "No animation"),
        }
        return Panel(
            self.tr("Play", "A heading over some settings"),
            *self._words("click", self.tr("A click on a card"), clicks),
            *self._words("speed", self.tr("Animation"), speeds),
            self._tick("auto_home", self.tr("Send safe cards home automatically")),
            self._tick("sound", self.tr("Sound")),
        )

    def _on_show(self) -> Panel:
        cost = self.tr("Either of these two helps every round, so no win sets a record.")
        panel = Panel(
            self.tr("Always show"),
            self._tick("show_clock", self.tr("The clock")),
            self._tick("show_score", self.tr("The score")),
            self._tick("show_money", self.tr("The money, in Vegas")),
            self._tick("show_verdict", self.tr("Whether I can still win")),
            self._tick("show_chance", self.tr("My chance of winning")),
            text_label(cost, Role.QUIET),
        )
        for name in HELPING:
            self.controls[name].setAccessibleDescription(cost)
        return panel

    def _language(self) -> Panel:
        return Panel(self.language.accessibleName(), self.language, self.language.note)

    def _keep_note_in_sight(self) -> None:
        if self.language.hasFocus():
            bar = self._scroller.verticalScrollBar()
            taller = min(self.height() + bar.maximum(), self.room().height())
            self.resize(self.width(), max(taller, self.height()))
            bar.setValue(bar.maximum())  # It is the last thing in the dialog.

    def _words(self, name: str, title: str, texts: Mapping[str, str]) -> tuple[QWidget, ...]:
        picker = segments(title, texts, getattr(self._game.settings, name))
        self._connect(name, picker)
        return text_label(title, Role.QUIET), picker

    def _swatches(self, name: str, title: str) -> Swatches:
        swatches = Swatches(self._game, name, title)
        self._connect(name, swatches.picker)
        return swatches

    def _connect(self, name: str, picker: Picker) -> None:
        self.controls[name] = picker
        picker.chosen.connect(partial(_change, self._game, name))

    def _tick(self, name: str, text: str) -> Tick:
        self.controls[name] = tick = Tick(text)
        tick.setChecked(getattr(self._game.settings, name))
        tick.toggled.connect(partial(_change, self._game, name))
        return tick


def _change(game: Game, name: str, value: object) -> None:
    game.change(**{name: value})
