"""The toolbar, which sheds its labels and then its extras as the window narrows."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QSizePolicy, QToolBar, QToolButton, QWidget

from klondike_qt.ui.actions import Actions

ICON = 22
BUTTON = ICON + 14


class Toolbar(QToolBar):
    def __init__(self, actions: Actions, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Toolbar"))
        self.setMovable(False)
        self.setIconSize(QSize(ICON, ICON))
        groups = [
            [actions.new_deal, actions.restart],
            [actions.undo, actions.redo],
            [actions.hint, actions.auto_move],
            [*actions.modes.values()],
        ]
        self._main = [action for group in groups for action in group]
        self._extras = [actions.judge, actions.daily, actions.statistics, actions.settings]
        self._menu = actions.menu
        self._groups = groups
        self._form: tuple[bool, bool, bool] | None = None

    def fit(self, width: int, with_menu: bool) -> None:
        roomy = width >= BUTTON * (len(self._main) + len(self._extras) + 3)
        labels = "".join(action.iconText() for action in self._main)
        labelled = width >= BUTTON * 16 + self.fontMetrics().horizontalAdvance(labels)
        if self._form != (roomy, labelled, with_menu):
            self._form = roomy, labelled, with_menu
            self._fill(roomy, labelled, with_menu)

    def _fill(self, roomy: bool, labelled: bool, with_menu: bool) -> None:
        for action in self.actions():
            self.removeAction(action)
            if action.parent() is self:
                action.deleteLater()
        for group in self._groups:
            if roomy and self.actions():
                self.addSeparator()
            self.addActions(group)
        if roomy:
            spacer = QWidget()
            spacer.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
            self.addWidget(spacer)
            self.addActions(self._extras)
        if with_menu:
            self.addAction(self._menu)
        for action in (*self._main, *self._extras, self._menu):
            button = self.widgetForAction(action)
            if isinstance(button, QToolButton):
                if labelled and action in self._main:
                    button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
                if not roomy:
                    button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
                button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
                button.setMinimumHeight(BUTTON - 4)
