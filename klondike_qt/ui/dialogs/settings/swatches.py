"""The pictures from which the player chooses a table and a card back."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QVBoxLayout, QWidget

from klondike_qt.game.model import Game
from klondike_qt.game.settings import CHOICES
from klondike_qt.ui.art.backs import paint_back
from klondike_qt.ui.art.felt import paint_cloth
from klondike_qt.ui.art.metrics import ASPECT
from klondike_qt.ui.art.own_pictures import PICTURE, has_picture
from klondike_qt.ui.art.painting import blank
from klondike_qt.ui.dialogs.own_picture import choose_picture
from klondike_qt.ui.dialogs.parts.buttons import push_button
from klondike_qt.ui.dialogs.parts.choices import Picker, Swatch
from klondike_qt.ui.dialogs.parts.labels import line_label
from klondike_qt.ui.dialogs.parts.rows import Rows
from klondike_qt.ui.theme import Role


class Swatches(QWidget):
    """For the setting "felt" or "back". The player's own picture has one once it is there."""

    def __init__(self, game: Game, setting: str, title: str) -> None:
        super().__init__()
        self._game, self._setting = game, setting
        texts = {
            "green": self.tr("Green"),
            "blue": self.tr("Blue"),
            "red": self.tr("Red"),
            "slate": self.tr("Slate"),
            "lattice": self.tr("Lattice"),
            "sunburst": self.tr("Sunburst"),
            "waves": self.tr("Waves"),
            PICTURE: self.tr("Yours", "The player’s own picture"),
        }
        self._swatches = {value: Swatch(texts[value]) for value in CHOICES[setting]}
        self.picker = Picker(title, self._swatches, PICTURE)
        self.own_button = push_button(self.tr("Choose a picture…"))
        self.own_button.setAccessibleDescription(title)
        self.own_button.clicked.connect(self._choose_picture)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(2)
        column.addLayout(Rows(line_label(title, Role.QUIET), self.own_button, spacing=2))
        column.addWidget(self.picker)
        self._show()

    def _choose_picture(self) -> None:
        if choose_picture(self._setting, self._game, self.window()):
            self._show()

    def _show(self) -> None:
        has_own, value = has_picture(self._setting), getattr(self._game.settings, self._setting)
        for name, swatch in self._swatches.items():
            swatch.show_picture(self._draw(name))
        self._swatches[PICTURE].setVisible(has_own)
        # A missing picture falls back on the first design.
        self.picker.show_value(value if has_own or value != PICTURE else CHOICES[self._setting][0])

    def _draw(self, name: str) -> QPixmap:
        width = round(3.3 * self.fontMetrics().height())
        height = round(width * (ASPECT if self._setting == "back" else 0.75))
        picture = blank(width, height, self.devicePixelRatioF())
        paint = paint_back if self._setting == "back" else paint_cloth
        with QPainter(picture) as painter:
            paint(painter, QRectF(0, 0, width, height), name)
        return picture
