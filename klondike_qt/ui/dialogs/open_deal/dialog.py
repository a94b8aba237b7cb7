"""Open deal: a number, a link or a table, checked and pictured as it is typed."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QBoxLayout, QDialogButtonBox, QVBoxLayout, QWidget

from klondike_qt.engine import Link, LinkError, Position, read_link
from klondike_qt.engine.cards import UNKNOWN, Pile
from klondike_qt.engine.reading.problems import TOO_LONG
from klondike_qt.engine.rules import Rules
from klondike_qt.game.model import Game
from klondike_qt.ui.announce import announce, describe
from klondike_qt.ui.dialogs.open_deal.deal_field import DealField
from klondike_qt.ui.dialogs.open_deal.table_picture import TablePicture
from klondike_qt.ui.dialogs.parts.choices import GamePicker
from klondike_qt.ui.dialogs.parts.frame import ACROSS, DOWN, Dialog
from klondike_qt.ui.dialogs.parts.labels import scaled, text_label
from klondike_qt.ui.dialogs.parts.scroller import Scroller
from klondike_qt.ui.theme import Role, set_role
from klondike_qt.ui.wording import joined, names, sentences

_QUIET_MS = 500  # A screen reader hears the verdict when typing stops, not at every key.
_EXAMPLE = """\
1: KC QH
2: ?? 3D 2C
3: ?? 5C 4H 3C
4: QS
5: ?? ?? ?? 3H
6: ?? ?? ?? ?? ?? 7S
7: ?? ?? ?? ?? ?? ?? 7H 6S
waste: 8H JH 7D
home: AH AS"""


class OpenDealDialog(Dialog):
    def __init__(self, game: Game, parent: QWidget | None = None) -> None:
        super().__init__(parent, 44)
        self.setWindowTitle(self.tr("Open deal"))
        self._game = game
        self._own_rules = game.round.rules  # They serve while the text names no game.
        self._link: Link | None = None

        prompt = text_label(self.tr("Deal number, link or table"), bold=True)
        self.field = DealField()
        self.field.setFont(scaled(self.field.font(), 1.1))
        self.field.setAccessibleName(prompt.text())
        self.picture = TablePicture(game.settings)
        self.verdict = text_label()
        self.verdict.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.rules = GamePicker(self._own_rules)

        self._pair = QBoxLayout(ACROSS)
        self._pair.addWidget(self.field, 5)
        self._pair.addWidget(self.picture, 6)
        form = QVBoxLayout()
        form.setSpacing(self.lines(0.5))
        form.addWidget(prompt)
        form.addLayout(self._pair, 1)
        form.addWidget(self.verdict)
        form.addWidget(self.rules)
        self.body.addWidget(Scroller(form))
        self.add_command(self.tr("Example table")).clicked.connect(self._show_example)
        self.open_button = self.add_button(self.tr("Open"), QDialogButtonBox.ButtonRole.AcceptRole)
        self.open_button.setDefault(True)
        self.add_button(self.tr("Cancel"), QDialogButtonBox.ButtonRole.RejectRole)

        self._quiet = QTimer(self, singleShot=True, interval=_QUIET_MS)
        self._quiet.timeout.connect(self._announce)
        self.field.textChanged.connect(self._read)
        self.field.overfilled.connect(self._refuse_length)
        self.field.submitted.connect(self.accept)
        self.rules.chosen.connect(self._choose_game)
        self._read()
        self._quiet.stop()
        self.field.setFocus()

    def accept(self) -> None:
        if self._link:
            super().accept()
            self._game.open(self._link)

    def reflow(self) -> None:
        narrow = self.width() < self.lines(28)
        short = self.room().height() < self.lines(27)
        self._pair.setDirection(DOWN if narrow else ACROSS)
        self.picture.setMinimumHeight(self.lines(9 if short else 11.5 if narrow else 16))
        self.field.setMinimumHeight(self.lines(7))
        # So that nothing jumps while typing.
        self.verdict.setMinimumHeight(self.lines(3.1 if narrow else 2.1))

    def _show_example(self) -> None:
        # As an edit, so that Undo brings back what was typed.
        self.field.selectAll()
        self.field.insertPlainText(_EXAMPLE)
        self.field.moveCursor(QTextCursor.MoveOperation.Start)
        self.field.setFocus()

    def _choose_game(self, rules: Rules) -> None:
        self._own_rules = rules
        self._read(chosen=True)

    def _read(self, chosen: bool = False) -> None:
        """A game that has just been `chosen` overrules the one that the text names."""
        text, rules = self.field.toPlainText(), self._own_rules
        self.setProperty("holds_text", bool(text.strip()))  # So a link that arrives leaves it open.
        if not text.strip():
            welcome = self.tr(
                "Type a number from 1 to 1,000,000, paste a link, or write down your own table."
            )
            self._show(None, welcome, Role.QUIET)
            return
        try:
            link = read_link(text, rules.draw, rules.variant)
            if chosen and not link.moves and not link.challenge:
                # Read again, since a table's pass may be beyond that game's limit.
                link = read_link(str(link._replace(draw=rules.draw, variant=rules.variant)))
        except LinkError as error:
            self._show(None, sentences.link_problem(error), Role.BAD)
        else:
            self._show(link, joined(*self._describe(link)))

    def _refuse_length(self) -> None:
        self._show(self._link, sentences.link_problem(LinkError(TOO_LONG)), Role.BAD)

    def _describe(self, link: Link) -> list[str]:
        moves, time = len(link.moves), ""
        if link.table and moves:
            text = self.tr("Opens this table ({game}) after {moves}, for practice.")
        elif link.table:
            text = self.tr("Opens this table ({game}) for practice.")
        elif moves:
            text = self.tr("Opens deal {deal} ({game}) after {moves}, for practice.")
        elif link.challenge:
            text = self.tr("Opens deal {deal} ({game}), with {moves} and {time} to beat.")
            moves, time = link.challenge.moves, names.duration(link.challenge.seconds)
        else:
            text = self.tr("Opens deal {deal} ({game}).")
        game, count = names.game(link.rules), names.move_count(moves)
        opens = text.format(deal=link.deal, game=game, moves=count, time=time)
        return [opens, *self._remarks(link.table)] if link.table else [opens]

    def _remarks(self, table: Position) -> list[str]:
        remarks = []
        if (table.rules.passes or 1) > 1:
            remarks.append(self.tr("The stock is on pass {0}.").format(table.pass_number))
        if unknown := sum(table.cards(pile).count(UNKNOWN) for pile in Pile):
            remarks.append(self.tr("%n unknown card(s) will be filled in at random.", "", unknown))
        return remarks

    def _show(self, link: Link | None, verdict: str, role: Role | None = None) -> None:
        self._link = link
        self.picture.show_position(link.position() if link else None)
        self.rules.show_value(link.rules if link else self._own_rules)
        # Moves and a friend's figures mean nothing in another game.
        self.rules.setEnabled(not (link and (link.moves or link.challenge)))
        self.open_button.setEnabled(link is not None)
        set_role(self.verdict, role).setText(verdict)
        describe(self.field, verdict)
        self._quiet.start()

    def _announce(self) -> None:
        announce(self.field, self.verdict.text())
