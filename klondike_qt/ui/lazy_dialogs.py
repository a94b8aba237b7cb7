"""Opens dialogs by name, so that start-up pays for none of them."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from klondike_qt.game.model import Game


def open_dialog(name: str, game: Game, parent: QWidget) -> QDialog:
    dialog = _create(name, game, parent)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()
    return dialog


def _create(name: str, game: Game, parent: QWidget) -> QDialog:
    # Spelt out, so that PyInstaller and mypy can follow the imports.
    match name:
        case "rounds":
            from klondike_qt.ui.dialogs.rounds import RoundsDialog

            return RoundsDialog(game, parent)
        case "daily":
            from klondike_qt.ui.dialogs.daily.dialog import DailyDialog

            return DailyDialog(game, parent)
        case "open_deal":
            from klondike_qt.ui.dialogs.open_deal.dialog import OpenDealDialog

            return OpenDealDialog(game, parent)
        case "statistics":
            from klondike_qt.ui.dialogs.statistics.dialog import StatisticsDialog

            return StatisticsDialog(game, parent)
        case "review":
            from klondike_qt.ui.dialogs.review.dialog import ReviewDialog

            return ReviewDialog.of_table(game, parent)
        case "train":
            from klondike_qt.ui.dialogs.train.dialog import TrainDialog

            return TrainDialog(game, parent)
        case "settings":
            from klondike_qt.ui.dialogs.settings.dialog import SettingsDialog

            return SettingsDialog(game, parent)
        case "help":
            from klondike_qt.ui.dialogs.help.dialog import HelpDialog

            return HelpDialog(parent)
        case "about":
            from klondike_qt.ui.dialogs.about import AboutDialog

            return AboutDialog(parent)
    raise ValueError(f"there is no dialog called {name}")
