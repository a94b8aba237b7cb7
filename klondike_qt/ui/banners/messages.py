"""The latest thing that the game had to say, and the offers that go with it."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QPropertyAnimation, QTimer
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QGraphicsOpacityEffect

from klondike_qt.ui.announce import announce
from klondike_qt.ui.banners.banner import Content
from klondike_qt.ui.banners.banners import Banners
from klondike_qt.ui.banners.choices import Choice
from klondike_qt.ui.look import Tone
from klondike_qt.ui.wording import joined

NAME = "message"
NOTICE_MS, LETTER_MS, FADE_MS = 3000, 70, 350  # Time enough for a slow reader.


class Messages(QObject):
    def __init__(self, banners: Banners) -> None:
        super().__init__(banners)
        self._banners = banners
        self._said, self._lasting = Content(), False
        self._offers: list[Choice] = []
        self._declined = False
        self._introduced: set[QAction] = set()
        self.stale_timer = QTimer(self, singleShot=True)
        self.stale_timer.timeout.connect(self._fade)
        banners.dismissed.connect(self._dismissed)

    @property
    def text(self) -> str:
        return self._said.text

    def say(
        self,
        text: str,
        buttons: Sequence[Choice] = (),
        tone: Tone = Tone.PLAIN,
        lasting: bool = False,
    ) -> None:
        """It fades in time, unless it is `lasting` or has a button."""
        self._lasting = lasting
        self._said = Content(text=text, choices=tuple(buttons), tone=tone)
        self._show()

    def speak(self, text: str, buttons: Sequence[Choice] = ()) -> None:
        """A screen reader is told each button's key, as this system writes it, the first time."""
        sentences = [text]
        for label, action in buttons:
            key = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            if key and action not in self._introduced:
                self._introduced.add(action)
                sentences.append(self.tr("{button}: press {key}.").format(button=label, key=key))
        announce(self._banners.over.window(), joined(*sentences))

    def set_offers(self, actions: Sequence[QAction]) -> None:
        """Buttons that stay, whatever is said, until the player closes them."""
        offers = [(action.iconText(), action) for action in actions]
        if offers != self._offers:
            news = [offer for offer in offers if offer not in self._offers]
            self._offers, self._declined = offers, self._declined and not news
            self._show()
            self.speak("", news)

    def _show(self) -> None:
        said, choices = self._said, list(self._said.choices)
        own = [action for _, action in choices]
        choices += [offer for offer in self._offers if not (self._declined or offer[1] in own)]
        self.stale_timer.stop()
        if self._is_fading() or not (said.text or choices):
            self._banners.take_down(NAME)
        if not (said.text or choices):
            return
        urged = said.tone is Tone.BAD and bool(said.choices)  # The way back.
        self._banners.put(NAME, said._replace(choices=choices, closable=bool(choices), urged=urged))
        if not (choices or self._lasting):
            self.stale_timer.start(NOTICE_MS + LETTER_MS * len(said.text))

    def _is_fading(self) -> bool:
        banner = self._banners.shown.get(NAME)
        return banner is not None and banner.graphicsEffect() is not None

    def _fade(self) -> None:
        banner = self._banners.shown[NAME]
        effect = QGraphicsOpacityEffect(banner, opacity=1)
        banner.setGraphicsEffect(effect)
        fade = QPropertyAnimation(effect, b"opacity", banner)
        fade.setEndValue(0.0)
        fade.setDuration(FADE_MS)
        fade.finished.connect(self._end_fade)
        fade.start()

    def _end_fade(self) -> None:
        if self._is_fading():
            self.say("")

    def _dismissed(self, name: str) -> None:
        if name == NAME:
            self._declined = True
            self.say("")
