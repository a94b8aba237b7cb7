"""Decides what the one panel shows: a warning, or else the round's prompt, or else a message."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QPropertyAnimation, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QGraphicsOpacityEffect, QWidget

from klondike_qt.ui.announce import announce
from klondike_qt.ui.look import Look, Tone
from klondike_qt.ui.panel.panel import Choice, Content, Panel
from klondike_qt.ui.table.view import TableView

NOTICE_MS, LETTER_MS, FADE_MS = 3000, 70, 350  # Time enough for a slow reader.


class Panels(QObject):
    """A warning or a prompt that is up lends a message its line, and keeps its own buttons."""

    focus_lost = Signal()

    def __init__(self, view: TableView, over: QWidget, look: Look) -> None:
        super().__init__(over)
        self._view, self._over, self._look = view, over, look
        self.shown: Panel | None = None
        self.warnings: list[str] = []  # Each stays until it is closed.
        self._prompt: Content | None = None
        self._said = Content()
        self._offer: Choice | None = None
        self._prompt_closed = self._offer_closed = False
        self._introduced: set[QAction] = set()
        self.stale_timer = QTimer(self, singleShot=True)
        self.stale_timer.timeout.connect(self._fade)
        # Showing a panel lays the window out, and Qt drops a resize of the view within another.
        view.table.arranged.connect(self._show, Qt.ConnectionType.QueuedConnection)

    @property
    def message(self) -> str:
        return self._said.text

    @property
    def prompt(self) -> Content | None:
        """The one that is up, or that waits behind a warning."""
        return None if self._prompt_closed else self._prompt

    def fit(self, look: Look) -> None:
        self._look = look
        self._show()

    def warn(self, text: str) -> None:
        if text not in self.warnings:
            self.warnings.append(text)
            self.say("")
            self.speak(text)

    def put(self, prompt: Content | None) -> bool:
        """Whether that is news: it wasn't up already, nor closed."""
        if prompt == self._prompt:
            return False
        self._prompt, self._prompt_closed = prompt, False
        self._show()
        return True

    def offer(self, offer: Choice | None) -> None:
        """A way back. It stays until it is closed, but gives way to a message's own button."""
        if offer != self._offer:
            self._offer, self._offer_closed = offer, False
            self._show()
            self.speak("", [offer] if offer and not self.prompt else [])

    def say(
        self,
        text: str,
        button: Choice | None = None,
        tone: Tone = Tone.PLAIN,
        lasting: bool = False,
    ) -> None:
        """It fades in time, unless it is `lasting` or has a button."""
        self._said = Content(text=text, choices=(button,) if button else (), tone=tone)
        self.stale_timer.stop()
        if text and not (button or lasting):
            self.stale_timer.start(NOTICE_MS + LETTER_MS * len(text))
        self._show()

    def speak(self, text: str, buttons: Sequence[Choice] = ()) -> None:
        """A screen reader is told each button's key, as this system writes it, the first time."""
        sentences = [text]
        for label, action in buttons:
            key = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            if key and action not in self._introduced:
                self._introduced.add(action)
                sentences.append(self.tr("{button}: press {key}.").format(button=label, key=key))
        announce(self._over.window(), "\n".join(filter(None, sentences)))

    def _content(self) -> Content | None:
        said = self._said
        if self.warnings:
            text = f"{self.warnings[0]}\n{said.text}".strip()
            return Content(text=text, tone=Tone.GOLD, closable=True)
        if self.prompt:
            return self.prompt._replace(text=said.text or self.prompt.text)
        choices = said.choices or ((self._offer,) if self._offer and not self._offer_closed else ())
        main = 0 if said.tone is Tone.BAD and said.choices else None
        content = said._replace(choices=choices, closable=bool(choices), main=main)
        return content if said.text or choices else None

    def _show(self) -> None:
        content, old, felt = self._content(), self.shown, self._view.geometry()
        fits = old and (old.look, old.felt) == (self._look, felt) and not old.graphicsEffect()
        if old and content and fits and old.content._replace(text=content.text) == content:
            if old.content != content:
                old.write(content.text)
            return
        new = self.shown = self._make(content) if content else None
        if new:
            new.show()
        if old:
            self._pass_focus(old)
            old.hide()
            old.deleteLater()

    def _make(self, content: Content) -> Panel:
        kind = Panel
        if content.figures:
            from klondike_qt.ui.panel.win import WinPanel

            kind = WinPanel
        panel = kind(self._over, content, self._look, self._view.geometry())
        if panel.close_button:
            panel.close_button.clicked.connect(self._close)
        return panel

    def _pass_focus(self, old: Panel) -> None:
        """To the same command's new button, or else back to the table."""
        held = [button.command for button in old.choices if button.hasFocus()]
        same = [b for b in self.shown.choices if b.command in held] if self.shown else []
        if same:
            same[0].setFocus()
        elif any(button.hasFocus() for button in old.buttons):
            self.focus_lost.emit()

    def _close(self) -> None:
        if self.warnings:
            del self.warnings[0]
        else:
            self._prompt_closed = self._offer_closed = True
        self.say("")

    def _fade(self) -> None:
        if self.warnings or self.prompt:
            self.say("")
        elif self.shown and not self.shown.buttons:  # A button would move as the words went.
            self._said = Content()
            effect = QGraphicsOpacityEffect(self.shown, opacity=1)
            self.shown.setGraphicsEffect(effect)
            fade = QPropertyAnimation(effect, b"opacity", self.shown)
            fade.setEndValue(0.0)
            fade.setDuration(FADE_MS)
            fade.finished.connect(self._show)
            fade.start()
