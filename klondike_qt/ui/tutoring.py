"""What the tutor shows: a move on its way, and the panel for one that is held."""

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAction, QKeySequence

from klondike_qt.engine import Card
from klondike_qt.game.events import Event, Held, Judging, Notice, Opened, Played, Undone
from klondike_qt.game.tutor import Tutor
from klondike_qt.ui.look import Tone
from klondike_qt.ui.panel.panel import Content
from klondike_qt.ui.window import Window
from klondike_qt.ui.wording import joined, sentences

NOTICEABLE_MS = 500  # The card is on its way for half of that.


class Tutoring(QObject):
    def __init__(self, tutor: Tutor, window: Window) -> None:
        super().__init__(window)
        self._tutor, self._window, self._table = tutor, window, window.view.table
        self._ahead: tuple[Card, ...] = ()  # Shown where a move would put them.
        self._slow = QTimer(self, singleShot=True, interval=NOTICEABLE_MS)
        self._slow.timeout.connect(self._admit_thinking)
        # The window has its own Esc, so this one is only for a screen reader to name.
        self._take_back = QAction(self.tr("Take it back"), self, shortcut=QKeySequence("Esc"))
        self._take_back.triggered.connect(tutor.take_back)
        self._play_anyway = window.commands.play_anyway
        self._play_anyway.triggered.connect(tutor.play_anyway)
        self._play_anyway.setEnabled(False)
        window.bar.mark_clicked.connect(tutor.take_back)  # Its explanation needs the panel.
        tutor.events.listen(self._notice)

    def question(self) -> Content | None:
        if not (held := self._tutor.held):
            return None
        from klondike_qt.ui.wording.explanations import sentence  # Start-up does without it.

        why = held.judgement.why
        text = joined(self._cost(held), sentence(why) if why else "")
        choices = [(action.text(), action) for action in (self._take_back, self._play_anyway)]
        return Content(self.tr("Are you sure?"), text, choices, Tone.GOLD)

    def _cost(self, held: Held) -> str:
        from klondike_qt.ui.wording.judgements import amount

        view, judged = held
        card, to = judged.move
        if card:
            text = self.tr("Moving {move} would cost about {amount}.")
        elif view.stock:
            text = self.tr("Drawing would cost about {amount}.")
        else:
            text = self.tr("Turning the waste over would cost about {amount}.")
        cost = amount(judged.cost, view.rules.for_money)
        return text.format(move=card and sentences.card_move(view, card, to), amount=cost)

    def _notice(self, event: Event) -> None:
        table = self._table
        self._play_anyway.setEnabled(self._tutor.held is not None)
        if isinstance(event, Held | Opened | Played | Undone) or event is Notice.PAUSE:
            self._slow.stop()
            ahead, self._ahead = self._ahead, ()
            if ahead and not isinstance(event, Played):
                table.send(ahead, table.position)
        match event:
            case Judging(move, after):
                self._ahead = table.position.run(move.card) if move.card else ()
                table.point_out()
                table.send(self._ahead, after)
                self._slow.start()
            case Held(_, judged):
                self._window.say("")
                table.highlights.selected = None
                named = (judged.move.card, *(judged.why.cards if judged.why else ()))
                table.point_out(lit=[*dict.fromkeys(filter(None, named))])
            case Notice.TAKEN_BACK:
                table.point_out()
                self._window.say("", self.tr("Taken back."))
            case Notice.TUTOR_OFF:
                self._window.say(self.tr("The tutor is off."))

    def _admit_thinking(self) -> None:
        self._window.say(self.tr("Thinking…"), lasting=True)
