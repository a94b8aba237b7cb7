"""Everything beside a review's table, or under it in a narrow window."""

from PySide6.QtWidgets import QProgressBar, QSizePolicy, QVBoxLayout

from klondike_qt.analysis.judging import COSTLY, MISTAKE
from klondike_qt.analysis.losses import has_choices
from klondike_qt.analysis.review import Review
from klondike_qt.engine import Link
from klondike_qt.engine.verdicts import Verdict
from klondike_qt.ui.announce import announce
from klondike_qt.ui.dialogs.parts.buttons import push_button
from klondike_qt.ui.dialogs.parts.frame import holding
from klondike_qt.ui.dialogs.parts.labels import Panel, text_label
from klondike_qt.ui.dialogs.parts.scroller import Scroller
from klondike_qt.ui.dialogs.review.moments import Story
from klondike_qt.ui.dialogs.review.notes import MomentList, Note, Scorecard
from klondike_qt.ui.theme import Role
from klondike_qt.ui.wording import advice, names, translate


class Sidebar(Scroller):
    def __init__(self, link: Link, story: Story, costs: bool) -> None:
        """`costs` is whether judgements would be the first help with this deal."""
        self._column = QVBoxLayout()
        super().__init__(self._column, translate("Sidebar", "Notes on the round"))
        self._story, self._narrow, self._judged = story, False, False
        self._link = link
        titles = QVBoxLayout()
        titles.setSpacing(0)
        titles.addWidget(text_label(names.deal(link.start), Role.TITLE))
        titles.addWidget(text_label(names.game(link.rules), Role.QUIET))
        self._titles, self._verdict = holding(titles), text_label("", bold=True)
        self._progress = QProgressBar(maximum=len(link.moves) + 1)  # The solver has the last word.
        self._progress.setAccessibleName(self.tr("Judging the moves"))
        self._progress.setFormat(self.tr("Judging the moves…"))
        self.scorecard, self._note = Scorecard(link.rules.for_money), Note()
        self.moments = MomentList()
        self.judge_button = push_button(self.tr("&Judge the moves"))
        cost = self.tr("That counts as help: from then on, no win of this deal sets a record.")
        self._offer = Panel("", self.judge_button, *[text_label(cost, Role.QUIET)] * costs)
        self.judge_button.setAccessibleDescription(cost * costs)
        self._column.setSpacing(6)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.set_narrow(False)

    def hasHeightForWidth(self) -> bool:
        return False  # Or the table would be laid out anew whenever the words changed.

    def set_narrow(self, narrow: bool) -> None:
        """With little room, the note on the move comes before the summary."""
        self._narrow = narrow
        parts = [self._titles, self._verdict, self._progress, self.scorecard, self._offer]
        parts.insert(3 if narrow else len(parts), self._note)
        for part in (*parts, self.moments):
            self._column.removeWidget(part)
            self._column.addWidget(part, 1 if part in (self._note, self.moments) else 0)
        self._show_parts()

    def begin(self) -> None:
        self._judged = True
        self._progress.setValue(0)
        self._show_parts()

    def follow_review(self) -> None:
        review = self._story.review
        self._progress.setValue(len(review.judgements))
        self.scorecard.show_review(review)
        self.moments.show_moments(self._story.moments)
        verdicts = [advice.never_winnable()] if review.deal is Verdict.UNWINNABLE else []
        if review.done and review.judgements and not any(j.fault for j in review.judgements):
            verdicts.append(self._without_a_mistake(review))
        self._verdict.setText("\n".join(verdicts))
        self._show_parts()
        if review.done:
            announce(self, "\n".join((*verdicts, self.scorecard.spoken)))

    def give_up(self, why: str = "") -> None:
        self._progress.hide()
        self._verdict.setText(why or self.tr("The review could not be finished."))
        self._verdict.show()
        announce(self, self._verdict.text())

    def show_table(self, count: int) -> None:
        self._note.show_remarks(self._story.remarks(count) or [self._story.last_move(count)])
        self.moments.follow(count)

    def _without_a_mistake(self, review: Review) -> str:
        if not has_choices(self._link):
            return self.tr("There were too few choices to judge your play.")
        if review.given_up >= MISTAKE:
            return self.tr("No one move was a mistake, but small slips added up.")
        if review.left >= COSTLY:
            return self.tr("No move was a mistake, and there is still a way on.")
        return self.tr("You made no mistakes.")

    def _show_parts(self) -> None:
        self._titles.setVisible(not self._narrow)
        self._verdict.setVisible(bool(self._verdict.text()))
        self._progress.setVisible(self._judged and not self._story.review.done)
        self.scorecard.setVisible(self._judged)
        self._offer.setVisible(not self._judged)
        self.moments.setVisible(bool(self._story.moments) and not self._narrow)
