"""Opens a data file of an earlier release, which takes seconds if it holds years of play."""

from concurrent.futures import Future
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication, QProgressBar, QVBoxLayout, QWidget

from klondike_qt.desktop.worker import Priority, Worker
from klondike_qt.storage.store import SqliteStore
from klondike_qt.ui import theme
from klondike_qt.ui.dialogs.parts.labels import text_label
from klondike_qt.ui.wording import translate

NOTICEABLE_MS = 400


def open_older_store(directory: Path) -> SqliteStore:
    notice, bar = QWidget(), QProgressBar(maximum=0, textVisible=False)
    notice.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
    text = translate("upgrading", "Upgrading your saved games. This happens only once.")
    bar.setAccessibleName(text)
    column = QVBoxLayout(notice)
    column.addWidget(text_label(text))
    column.addWidget(bar)

    def show() -> None:
        theme.current().choose("system")
        theme.current().style_controls()
        notice.show()

    timer = QTimer(notice, singleShot=True)
    timer.timeout.connect(show)
    timer.start(NOTICEABLE_MS)
    opened: list[Future[SqliteStore]] = []
    Worker(Priority.FILES).run(lambda _: SqliteStore(directory), opened.append, gives_way=False)
    while not opened:
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    timer.stop()
    notice.hide()
    return opened[0].result()
