"""Tells the player what went wrong behind the table, and blocks nothing."""

from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from klondike_qt.desktop import crash_log
from klondike_qt.storage.store import SqliteStore
from klondike_qt.storage.trouble import Repair, RepairKind, Trouble, TroubleKind
from klondike_qt.ui.announce import announce
from klondike_qt.ui.window import Window
from klondike_qt.ui.wording import joined

RETRY_MS = 2000


class Warnings(QObject):
    file_changed = Signal()  # It has been opened again, and may hold other rounds.

    def __init__(self, window: Window, store: SqliteStore, told: int) -> None:
        """An earlier window has `told` of so many repairs."""
        super().__init__(window)
        self._window, self._store = window, store
        self.told, self._fault, self._openings = told, "", store.openings
        self._trouble: Trouble | None = None
        self._retry_timer = QTimer(self, interval=RETRY_MS)
        self._retry_timer.timeout.connect(self._retry)
        store.on_change = self._follow_store
        self._follow_store()

    def tell_fault(self, log: Path | None) -> None:
        text = self.tr("Something went wrong inside Klondike. Your round is saved.")
        if self._store.trouble:
            text = self.tr("Something went wrong inside Klondike.")
        if log:
            text = joined(text, self.tr("The details are in {path}").format(path=log))
        if text != self._fault:  # Or one that comes with every frame could never be closed.
            self._fault = text
            self._window.panels.warn(text)

    def _retry(self) -> None:
        self._store.retry()

    def _follow_store(self) -> None:
        trouble, repairs = self._store.trouble, self._store.repairs[self.told :]
        for repair in repairs:
            if repair.cause and self._store.path:
                crash_log.write(self._store.path.parent, f"{repair.kind.name}: {repair.cause}")
        if repairs or self._openings != self._store.openings:
            self._openings = self._store.openings
            QTimer.singleShot(0, self, self.file_changed.emit)  # The game may be in mid-move.
        if repairs:
            self.told += len(repairs)
            sentences = dict.fromkeys(map(self._repair_text, repairs))
            self._window.panels.warn("\n".join(sentences))
        if trouble != self._trouble:
            self._trouble = trouble
            text = self._trouble_text(trouble) if trouble else ""
            self._window.set_notice(text)
            if trouble and trouble.kind is not TroubleKind.NEWER:
                self._retry_timer.start()
            else:
                self._retry_timer.stop()
            announce(self._window, text)
            if not trouble:
                self._window.say(self.tr("Saving works again, and has caught up"))

    def _trouble_text(self, trouble: Trouble) -> str:
        text = {
            TroubleKind.NEWER: self.tr("Not saving: {path} is from a newer Klondike."),
            TroubleKind.READ_ONLY: self.tr("Not saving for now: {path} can’t be written to."),
            TroubleKind.FULL: self.tr("Not saving for now: the disk is full."),
            TroubleKind.LOCKED: self.tr("Not saving for now: another program has locked {path}."),
            TroubleKind.OTHER: self.tr("Not saving for now: {detail} ({path})."),
        }[trouble.kind]
        text = joined(text, self.tr("You can play on, but quitting now would lose those moves."))
        return text.format(path=trouble.path, detail=trouble.detail)

    def _repair_text(self, repair: Repair) -> str:
        if repair.kind is RepairKind.RESTORED and repair.path is None:
            return self.tr("Your saved games had gone missing, so the latest backup is in use.")
        if repair.kind is RepairKind.STARTED_AFRESH and repair.path is None:
            return self.tr("Your saved games had gone missing, and there was no good backup.")
        text = {
            RepairKind.RESTORED: self.tr(
                "Your saved games were damaged, so the latest backup is in use and the damaged "
                "file is kept as {path}"
            ),
            RepairKind.STARTED_AFRESH: self.tr(
                "Your saved games were damaged and there was no good backup, so they start afresh "
                "and the damaged file is kept as {path}"
            ),
            RepairKind.ROUND_SET_ASIDE: self.tr(
                "One saved round could not be read, and is set aside in {path}"
            ),
            RepairKind.MENDED: self.tr(
                "Your saved games were damaged, and have been mended. The damaged "
                "file is kept as {path}"
            ),
            RepairKind.SETTING_RESET: self.tr(
                "The setting “{name}” could not be read, and is back to its default."
            ),
        }[repair.kind]
        return text.format(path=repair.path, name=repair.cause)
