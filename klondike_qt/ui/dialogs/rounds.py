"""The waiting rounds and those just replaced, to play on or to end."""

from PySide6.QtCore import QStringListModel, Qt
from PySide6.QtWidgets import QDialogButtonBox, QListView, QWidget

from klondike_qt.game.events import Event, Notice, Opened
from klondike_qt.game.model import Game
from klondike_qt.game.rounds import Summary
from klondike_qt.ui.announce import announce
from klondike_qt.ui.dialogs.parts.frame import Dialog
from klondike_qt.ui.dialogs.parts.labels import text_label
from klondike_qt.ui.dialogs.parts.scroller import scroll_by_touch
from klondike_qt.ui.theme import Role
from klondike_qt.ui.wording import arrivals


class RoundsDialog(Dialog):
    def __init__(self, game: Game, parent: QWidget | None = None) -> None:
        super().__init__(parent, 32, 28)
        self.setWindowTitle(self.tr("Rounds"))
        self._game = game
        self._rounds: list[Summary] = []
        self._replaced = 0  # How many rows the replaced rounds take, at the top.
        self._lines = QStringListModel(self)
        self.list = QListView(wordWrap=True, resizeMode=QListView.ResizeMode.Adjust)
        self.list.setModel(self._lines)
        self.list.setAccessibleName(self.windowTitle())
        self.list.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.list.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.doubleClicked.connect(self.accept)
        self.list.selectionModel().currentChanged.connect(self._follow_choice)
        scroll_by_touch(self.list)
        self._note = text_label(role=Role.QUIET)
        self.body.addWidget(self.list, 1)
        self.body.addWidget(self._note)
        self._end_button = self.add_command(self.tr("&End round"))
        self._end_button.clicked.connect(self._end)
        self._play_button = self.add_button("", QDialogButtonBox.ButtonRole.AcceptRole)
        self._play_button.setDefault(True)
        self.add_close_button()
        self.accepted.connect(self._play)
        self._read(0)
        if not self._chosen:
            self.list.setCurrentIndex(self._lines.index(0))
        self.list.setFocus()
        game.events.listen(self._notice)

    def wind_up(self) -> None:
        self._game.events.forget(self._notice)

    @property
    def _chosen(self) -> Summary | None:
        index = self.list.currentIndex()
        return self._rounds[index.row()] if index.isValid() else None

    @property
    def _on_replaced(self) -> bool:
        return 0 <= self.list.currentIndex().row() < self._replaced

    def _read(self, place: int) -> None:
        """Chooses a waiting round, so that End, pressed twice, never gives up the way back."""
        game, now = self._game, self._game.clock.wall()
        replaced, waiting = game.offers(), game.waiting()
        self._rounds, self._replaced = replaced + waiting, len(replaced)
        lines = [arrivals.waiting(round_, now) for round_ in waiting]
        self._lines.setStringList([*map(arrivals.replaced, replaced), *lines])
        if waiting:
            row = self._replaced + min(max(place, 0), len(waiting) - 1)
            self.list.setCurrentIndex(self._lines.index(row))
        self._follow_choice()

    def _follow_choice(self) -> None:
        chosen, note = self._chosen, self.tr("No round is waiting.")
        if self._on_replaced:
            note = self.tr("You can bring this round back until your next move.")
        elif chosen:
            note = self.tr("A round waits until you end it.")
        self._note.setText(note)
        self._play_button.setText(
            self.tr("&Bring back") if self._on_replaced else self.tr("&Play on")
        )
        self._play_button.setEnabled(chosen is not None)
        self._end_button.setEnabled(chosen is not None)

    def _play(self) -> None:
        if self._on_replaced:
            self._game.bring_back(self._chosen)
        elif chosen := self._chosen:
            self._game.resume(chosen.id)

    def _end(self) -> None:
        if chosen := self._chosen:
            if self._on_replaced:
                self._game.let_go(chosen)
            else:
                self._game.end(chosen.id)
            announce(self, self.tr("Ended: {round}.").format(round=arrivals.title(chosen)))

    def _notice(self, event: Event) -> None:
        if event is Notice.STATISTICS or isinstance(event, Opened):
            self._read(self.list.currentIndex().row() - self._replaced)
