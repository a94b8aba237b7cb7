"""The line under the table: a message, an offer, and the round's figures."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QLabel, QSizePolicy, QToolButton, QWidget

from klondike_qt.game.coach import Coach
from klondike_qt.game.model import Game
from klondike_qt.game.rounds import Mark
from klondike_qt.ui.announce import announce
from klondike_qt.ui.wording import advice, arrivals, names, outcomes

SMALLEST_TEXT = 0.75  # Of the usual size.
GAP = 10

Way = QBoxLayout.Direction


class Line(QLabel):
    """Plain text that wraps, and then shrinks, to fit the room that it is given."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, wordWrap=True, textFormat=Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def say(self, text: str) -> None:
        if text != self.text():
            self.setText(text)
            self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        font = self.window().font()
        usual = self.window().fontInfo().pointSizeF()
        for scale in (1, 0.92, 0.84, SMALLEST_TEXT):
            font.setPointSizeF(usual * scale)
            self.setFont(font)
            room = QRect(0, 0, self.width(), 0)
            needed = self.fontMetrics().boundingRect(room, Qt.TextFlag.TextWordWrap, self.text())
            if needed.height() <= self.height() and needed.width() <= self.width():
                break


def _unbroken(text: str) -> str:
    """A short figure wraps as a whole."""
    return text.replace(" ", "\N{NO-BREAK SPACE}") if len(text) <= 16 else text


class StatusBar(QWidget):
    """Its height depends on the window alone, so that no message ever moves the cards."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.message, self.figures = Line(self), Line(self)
        self.offer = QToolButton(self, toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextOnly)
        self.offer.hide()
        self._stacked = False
        self._rest = QHBoxLayout()
        self._rest.setSpacing(GAP)
        self._rest.addWidget(self.offer)
        self._rest.addWidget(self.figures, 1)
        self._box = QBoxLayout(Way.LeftToRight, self)
        self._box.setContentsMargins(GAP, 1, GAP, 1)
        self._box.addWidget(self.message, 1)
        self._box.addLayout(self._rest)

    def fit(self, width: int, low: bool) -> None:
        """In a narrow window, the message has a row to itself."""
        stacked = self._stacked = width < self.fontMetrics().averageCharWidth() * 90 and not low
        self._box.setDirection(Way.TopToBottom if stacked else Way.LeftToRight)
        self._box.setSpacing(0 if stacked else GAP)
        self._box.setStretch(1, int(stacked))
        self._rest.setDirection(Way.RightToLeft if stacked else Way.LeftToRight)
        lines = 4.2 if stacked else 1.8 if low else 2
        self.setFixedHeight(round(self.fontMetrics().lineSpacing() * lines) + 2)
        side = Qt.AlignmentFlag.AlignLeft if stacked else Qt.AlignmentFlag.AlignRight
        self.figures.setAlignment(side | Qt.AlignmentFlag.AlignVCenter)
        self._share_width(width)

    def say(self, text: str, spoken: str | None = None) -> None:
        """Shows a message. Screen readers hear it, or `spoken` in its place."""
        self.message.say(text)
        self._share_width(self.width())
        announce(self, text if spoken is None else spoken)

    def set_offer(self, action: QAction | None) -> None:
        if action and action is not self.offer.defaultAction():
            for old in self.offer.actions():
                self.offer.removeAction(old)
            self.offer.setDefaultAction(action)
        self.offer.setVisible(action is not None)

    def show_figures(self, game: Game, coach: Coach) -> None:
        round_, settings, rules = game.round, game.settings, game.round.rules
        parts = [arrivals.title(round_), names.move_count(round_.now.moves)]
        if round_.difficulty:
            parts.insert(1, names.deal_kind(round_.difficulty))
        if settings.show_clock:
            parts.append(names.duration(round_.whole_seconds))
        if settings.show_chance and coach.prospect:
            chance, money = coach.prospect
            parts.append(names.percent(chance) if money is None else names.money(money))
        if rules.for_money and settings.show_money:
            parts.append(names.money(round_.score))
            parts.append(self.tr("Bank {0}").format(names.money(game.ledger.bank(rules))))
        elif settings.show_score and not rules.for_money:
            parts.append(self.tr("Score {0}").format(round_.score))
        if round_.mark is not Mark.CLEAN and not round_.practice:
            parts.append(names.mark(round_.mark))
        if round_.challenge:
            parts.append(outcomes.to_beat(round_.challenge))
        if settings.show_verdict and not game.position.is_won:
            parts.append(advice.short_verdict(coach.verdict))
        self.figures.say("  ·  ".join(map(_unbroken, parts)))
        self._share_width(self.width())

    def _share_width(self, width: int) -> None:
        needed = self.fontMetrics().horizontalAdvance(self.figures.text())
        # Rounded up, so that a ticking clock doesn't nudge the offer about.
        share = min((needed // 24 + 2) * 24, width * 2 // 5)
        self.figures.setMinimumWidth(0 if self._stacked else share)
        # A message that wouldn't fit beside the figures, on two lines, takes their place.
        offered = 0 if self.offer.isHidden() else self.offer.sizeHint().width()
        wanted = self.fontMetrics().horizontalAdvance(self.message.text()) / 2
        self.figures.setVisible(self._stacked or wanted < width - share - offered - 4 * GAP)
