"""The choice of language in Settings."""

from PySide6.QtCore import QT_TRANSLATE_NOOP
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox

from klondike_qt.game.model import Game
from klondike_qt.ui import translation
from klondike_qt.ui.announce import announce
from klondike_qt.ui.dialogs.parts.labels import text_label

_SOON = str(QT_TRANSLATE_NOOP("LanguageBox", "The language will change when you close Settings."))


class LanguageBox(QComboBox):
    """Its `note` goes under it."""

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        self.note = text_label()
        self.setAccessibleName(self.tr("Language"))
        # To measure the names would load a font for each script.
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.addItem(self.tr("Same as the system", "A choice of language"), "")
        for code in translation.shipped():
            self.addItem(translation.OWN_NAMES[code], code)
        self.setMaxVisibleItems(self.count())
        self.setCurrentIndex(max(self.findData(game.settings.language), 0))
        self.currentIndexChanged.connect(self._choose)
        self.note.setText(self._notice())
        if not self.note.text():
            self.note.hide()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # Scrolling the dialog must not change the language on the way past.

    def _choose(self) -> None:
        self._game.change(language=self.currentData())
        self.note.setText(self._notice())
        self.note.setVisible(bool(self.note.text()))
        announce(self, self.note.text())

    def _notice(self) -> str:
        """In the chosen language, since the player may not read the one on show."""
        chosen = translation.language_for(self.currentData())
        if chosen == translation.in_use():
            return ""
        return translation.catalogue(chosen).translate("LanguageBox", _SOON) or _SOON
