"""The one place where the parts are wired together."""

import os
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication, QDialog

from klondike_qt import __version__
from klondike_qt.arguments import Arguments
from klondike_qt.desktop.instance import Instance, InstanceError
from klondike_qt.desktop.launches import TOKEN, OpenedLinks, Request, end_startup_notice
from klondike_qt.desktop.paths import data_dir, move_in
from klondike_qt.desktop.worker import Priority, Worker
from klondike_qt.engine.rules import CLASSIC
from klondike_qt.game.clock import Clock
from klondike_qt.game.model import Game
from klondike_qt.storage import files
from klondike_qt.storage.keeper import NAME
from klondike_qt.storage.store import SqliteStore
from klondike_qt.ui import theme
from klondike_qt.ui.art.icons import app_icon
from klondike_qt.ui.translation import in_use, install_translations, language_for
from klondike_qt.ui.window import Window

FIRST_BACKUP_MS, NEXT_BACKUP_MS = 3000, 10 * 60 * 1000


class Klondike(QObject):
    """A game in its window. With no directory it stores nothing."""

    def __init__(
        self, directory: Path | None, clock: Clock | None = None, at_once: bool = False
    ) -> None:
        """`at_once` puts the table on the screen before the rest is loaded."""
        super().__init__()
        self.store, self._clock = _open_store(directory), clock or Clock()
        self._language = ""  # The setting that the window was made with.
        self._lay_table(at_once)

        from klondike_qt.desktop import collector
        from klondike_qt.desktop.sound import Sounds

        collector.take_over(self)
        self._worker, self._sounds = Worker(Priority.COACH), Sounds()
        self._wire()
        self.links = OpenedLinks(self)
        self.links.opened.connect(lambda text: self.receive(Request(text)))
        self._backup_timer = QTimer(self)
        self._backup_timer.timeout.connect(self._back_up)
        self._backup_timer.start(FIRST_BACKUP_MS)

    def _lay_table(self, at_once: bool) -> None:
        self.game = Game(self.store, self._clock)
        if self._language != self.game.settings.language:
            self._language = self.game.settings.language
            install_translations(self._language)
        theme.current().choose(self.game.settings.appearance)
        self.game.events.listen(lambda _: theme.current().choose(self.game.settings.appearance))
        self.window = Window(self.game)
        if at_once:
            self.window.show_at_once()

    def _wire(self, repairs_told: int = 0) -> None:
        from klondike_qt.ui.controller import Controller
        from klondike_qt.ui.indexing import Indexing
        from klondike_qt.ui.merger import Merger
        from klondike_qt.ui.warnings import Warnings

        self.controller = Controller(self.window, self.game, self._worker, self._sounds.play)
        self.warnings = Warnings(self.window, self.store, repairs_told)
        self.merger = Merger(self.window, self.game, self.store)
        self.indexing = Indexing(
            self.window,
            self.game,
            lambda: self.merger.busy or self.controller.presenter.is_moving(),
        )
        self.warnings.file_changed.connect(self.merger.follow_store)
        self.merger.take_strays()
        self.window.unblocked.connect(self._follow_language, Qt.ConnectionType.QueuedConnection)

    def _follow_language(self) -> None:
        """Opens the stored round in a new window, so that no widget need retranslate itself."""
        language, old = self.game.settings.language, self.window
        if language == self._language or language_for(language) == in_use():
            return
        if old.isHidden() or QApplication.activeModalWidget():
            return
        imports = self.merger.imports
        self.controller.sharing.close()
        self._worker.cancel()
        self.controller.tutor.close()
        self.merger.close()
        self.indexing.close()
        old.hide()  # Closing the last window would quit.
        self._lay_table(at_once=False)
        self._wire(self.warnings.told)
        for path in imports:
            self.merger.take(path)
        self.window.show()
        self.window.come_forward()
        old.deleteLater()

    def obey(self, request: Request) -> None:
        self.controller.tutor.in_turn(lambda: self._obey(request))

    def _obey(self, request: Request) -> None:
        rules, variant = self.game.round.rules, request.variant
        if request.deal is not None:
            rules = rules.but(request.draw, variant or CLASSIC)
            self.controller.sharing.open_text(request.deal, rules)
        elif request.draw or variant:
            self.game.switch(rules.but(request.draw, variant))

    def receive(self, request: Request) -> None:
        if request.deal is not None:  # They would hide the deal, and show figures now stale.
            for dialog in reversed(self.window.findChildren(QDialog)):
                if not dialog.property("holds_text"):
                    dialog.reject()
        self.obey(request)
        if request.token:
            os.environ[TOKEN] = request.token
        self.window.come_forward()

    def close(self) -> None:
        self._backup_timer.stop()
        self.merger.close()
        self.window.close()
        self.indexing.close()
        Worker.cancel_all()
        self._sounds.close()
        self.game.save()
        self.store.close()

    def _back_up(self) -> None:
        self._backup_timer.start(NEXT_BACKUP_MS)
        self.store.back_up()
        self.merger.take_strays()  # A sync program may have left one since.


def _open_store(directory: Path | None) -> SqliteStore:
    if directory and files.is_older(directory / NAME):
        from klondike_qt.ui.upgrading import open_older_store

        return open_older_store(directory)
    return SqliteStore(directory)


def play(qt: QApplication, arguments: Arguments) -> int:
    # Until there is a game to close. Python's own handler would wait for the next event.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    _introduce(qt)
    directory, request = data_dir(), Request(arguments.deal, arguments.draw, arguments.variant)
    instance = Instance(directory)
    try:
        if not instance.claim(request):
            end_startup_notice()
            return 0
    except InstanceError as error:
        return _fail(str(error), in_a_box=True)
    elsewhere = move_in()
    # Not when another deal is asked for, as on macOS it may be by the first event to arrive.
    klondike = Klondike(directory, at_once=request == Request() and sys.platform != "darwin")
    from klondike_qt.desktop import crash_log, quitting

    crash_log.install(directory, lambda log: klondike.warnings.tell_fault(log))
    quitting.install(qt, lambda: klondike.game.save(), klondike.close)
    if sys.platform == "darwin":  # A filter on the application sees every event, at a price.
        qt.installEventFilter(klondike.links)
    instance.received.connect(klondike.receive)
    if elsewhere:
        klondike.merger.take_strays(elsewhere)
    klondike.obey(request)
    klondike.window.show()
    QTimer.singleShot(250, theme.current().style_controls)
    QTimer.singleShot(250, instance.listen)
    try:
        return qt.exec()
    finally:
        instance.release()


def screenshot(qt: QApplication, arguments: Arguments) -> int:
    _introduce(qt)
    klondike = Klondike(None)
    klondike.game.change(speed="off", welcomed=True)
    klondike.obey(Request(arguments.deal, arguments.draw, arguments.variant))
    klondike.window.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    klondike.window.resize(*arguments.size)
    klondike.window.show()
    qt.processEvents()  # A small window has just hidden its menu bar, and is yet to close up.
    picture = klondike.window.grab()
    klondike.close()
    from PySide6.QtCore import QSaveFile

    file = QSaveFile(arguments.screenshot or "")
    file.setDirectWriteFallback(True)
    if file.open(QSaveFile.OpenModeFlag.WriteOnly) and picture.save(file, "PNG") and file.commit():
        return 0
    return _fail(f"{arguments.screenshot} could not be written: {file.errorString()}")


def _introduce(qt: QApplication) -> None:
    qt.setApplicationName("Klondike")
    qt.setApplicationVersion(__version__)
    qt.setDesktopFileName("klondike")
    qt.setWindowIcon(app_icon())
    install_translations()


def _fail(text: str, in_a_box: bool = False) -> int:
    if sys.stderr:
        print(f"klondike: {text}", file=sys.stderr)
    if in_a_box and not (sys.stderr and sys.stderr.isatty()):
        from PySide6.QtWidgets import QMessageBox

        theme.current().choose("system")
        theme.current().style_controls()
        box = QMessageBox(QMessageBox.Icon.Warning, "Klondike", text)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.exec()
    return 1
