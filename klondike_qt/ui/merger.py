"""Merges other data files, one after another, while play goes on, and says what they brought."""

import sqlite3
from collections import deque
from collections.abc import Generator
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QElapsedTimer, QMetaMethod, QObject, QTimer, Signal

from klondike_qt.desktop.worker import Priority, Worker
from klondike_qt.game.model import Game
from klondike_qt.game.saved import StoreError
from klondike_qt.storage import backups, recovery, strays
from klondike_qt.storage.merge import Brought
from klondike_qt.storage.store import SqliteStore
from klondike_qt.storage.trouble import FAILURES, ForeignError, NewerError, is_damage
from klondike_qt.ui.window import Window
from klondike_qt.ui.wording import joined, names

if TYPE_CHECKING:
    from concurrent.futures import Future

NOTICEABLE_MS = 500


class _Source(NamedTuple):
    path: Path
    is_stray: bool  # It lies in the data directory, and is put away once it is merged.


class Merger(QObject):
    """A dialog that shows the news connects to `told`. With none, the table shows it."""

    told = Signal(str, bool)  # A sentence, and whether it is the last on that file.

    def __init__(self, window: Window, game: Game, store: SqliteStore) -> None:
        super().__init__(window)
        self._window, self._game, self._store = window, game, store
        self._worker = Worker(Priority.FILES)
        self._due: deque[_Source] = deque()  # The first is being merged.
        self._refused: set[Path] = set()
        self._stretches: Generator[float, None, Brought] | None = None
        self._since, self._timer = QElapsedTimer(), QTimer(self)
        self._timer.timeout.connect(self._go_on)

    @property
    def busy(self) -> bool:
        return bool(self._due)

    @property
    def imports(self) -> list[Path]:
        """Those that the player asked for, and that are not yet merged."""
        return [path for path, is_stray in self._due if not is_stray]

    @property
    def backups(self) -> Path | None:
        return self._store.path and backups.folder(self._store.path)

    def follow_store(self) -> None:
        """Call when the store has opened a file, which may not be the one that it had."""
        self._game.follow_store()
        if found := self._store.found:
            self._store.found = None
            text = self._news(self.tr("Your saved games are in reach again."), found)
            self._tell(text, stays=found.anything)
        self.take_strays()

    def take_strays(self, folder: Path | None = None) -> None:
        """From the data directory, or from a folder that once was."""
        if self._store.path and not self._store.trouble:
            for path in strays.beside(self._store.path, folder):
                if path not in self._refused:
                    self._add(_Source(path, is_stray=True))

    def take(self, path: Path) -> None:
        """The file is only read."""
        if self._store.path and strays.is_in_use(path, self._store.path):
            self._tell(self.tr("{file} is the file in use.").format(file=path.name))
        else:
            self._tell(self.tr("Reading {file}…").format(file=path.name), is_last=False)
            self._add(_Source(path, is_stray=False))

    def close(self) -> None:
        """What is merged so far stays, and a stray is begun again at the next start."""
        self._worker.cancel()
        self._timer.stop()
        self._due.clear()
        if self._stretches:
            self._stretches.close()

    def _add(self, source: _Source) -> None:
        if source not in self._due:
            self._due.append(source)
            if len(self._due) == 1:
                self._read()

    def _read(self) -> None:
        path = self._due[0].path
        self._since.start()
        self._worker.run(lambda _: recovery.copy_in_memory(path), self._begin, gives_way=False)

    def _begin(self, read: "Future[sqlite3.Connection]") -> None:
        self._stretches = self._merging(read)
        self._timer.start()

    def _merging(self, read: "Future[sqlite3.Connection]") -> Generator[float, None, Brought]:
        path, is_stray = self._due[0]
        with closing(read.result()) as source:
            return (yield from self._store.merging(source, is_stray and strays.is_own(path)))

    def _go_on(self) -> None:
        assert self._stretches
        self._timer.stop()  # So that a fault ends it.
        try:
            share = next(self._stretches)
        except StopIteration as end:
            self._finish(end.value)
        except StoreError as error:  # The trouble is with this machine's file, so it may pass.
            self._end(self._refusal(error), stays=True)
        except FAILURES as error:
            self._give_up(self._refusal(error))
        except Exception:  # The program's fault must not hold up the next file.
            self._give_up("")
            raise
        else:
            self._timer.start()
            if self._since.hasExpired(NOTICEABLE_MS):
                text = self.tr("Merging saved games: {share}").format(share=names.percent(share))
                self._tell(text, is_last=False)

    def _finish(self, brought: Brought) -> None:
        path, is_stray = self._due[0]
        text = self._news(self.tr("{file} is merged.").format(file=path.name), brought)
        if is_stray and strays.is_own(path):
            swap = self.tr("Another copy of your saved games came, and is merged with this one.")
            text = self._news(swap, brought) if brought.anything else ""
        if is_stray and self._store.path and not strays.put_away(path, self._store.path):
            self._refused.add(path)  # The next start will try again.
        self._end(text, stays=brought.anything)

    def _give_up(self, text: str) -> None:
        self._refused.add(self._due[0].path)
        self._end(text, stays=bool(text))

    def _end(self, text: str, stays: bool) -> None:
        self._due.popleft()
        self._stretches = None
        self._game.follow_store()
        self._tell(text, stays=stays)
        if self._due:
            self._read()

    def _tell(self, text: str, is_last: bool = True, stays: bool = False) -> None:
        """What `stays` must be closed, since a merge comes unasked and a move wipes a message."""
        if self.isSignalConnected(QMetaMethod.fromSignal(self.told)):
            self.told.emit(text, is_last)
        elif stays:
            self._window.panels.warn(text)
        elif is_last and text:
            self._window.say(text, lasting=True)
        elif text or self._since.hasExpired(NOTICEABLE_MS):  # Or it would wipe another message.
            self._window.panels.say(text)

    def _news(self, opening: str, brought: Brought) -> str:
        results, waiting = brought.results, brought.waiting
        return joined(
            opening,
            *[self.tr("That brought %Ln result(s).", "", results)] * bool(results),
            *[self.tr("%Ln unfinished round(s) came with it.", "", waiting)] * bool(waiting),
            *[self.tr("It held nothing new.")] * (not brought.anything),
        )

    def _refusal(self, error: Exception) -> str:
        text = self.tr("Could not merge {file}: {reason}")
        if isinstance(error, NewerError):
            text = self.tr("{file} is from a newer Klondike, so it was not merged.")
        elif isinstance(error, ForeignError):
            text = self.tr("{file} is not a Klondike data file, so it was not merged.")
        elif is_damage(error) and not isinstance(error, OSError):
            text = self.tr("{file} is damaged, so it was not merged.")
        reason = error.strerror if isinstance(error, OSError) else error
        return text.format(file=self._due[0].path.name, reason=reason)
