"""What a view is worth, and what a move is worth before the card that it shows has been seen."""

from math import perm
from random import Random
from statistics import fmean

from klondike_qt.engine.moves import Move
from klondike_qt.engine.position import Position
from klondike_qt.engine.verdicts import Prospect, Verdict
from klondike_qt.solver.cancel import Cancel
from klondike_qt.solver.fair import ceiling, known
from klondike_qt.solver.fair.arrangements import just_shown, shown, unseen_cards
from klondike_qt.solver.fair.boards import can_look, code_of, lay_board, shows_a_card
from klondike_qt.solver.fair.kernel.codes import STOP
from klondike_qt.solver.fair.memo import Memo
from klondike_qt.solver.fair.odds import prospect_of, with_chance
from klondike_qt.solver.fair.searcher import Searcher

OUTCOMES = 8  # Of a move, that are searched in full. The rest get a glance.


class Forecaster:
    """It looks just one card ahead, however far the player does, so that its figures compare."""

    def __init__(self, searcher: Searcher, cancel: Cancel) -> None:
        self._searcher, self._cancel = searcher, cancel
        self._prospects: Memo[Prospect] = Memo()

    def verdict(self, view: Position) -> Verdict:
        """The solver's, once every card has been seen."""
        if view.has_unknown_cards:
            return Verdict.UNKNOWN
        return known.solution(view, self._cancel).verdict

    def is_lost(self, view: Position) -> bool:
        """Whether it is proved that the round can't be won, however the unseen cards lie."""
        if view.has_unknown_cards:
            return ceiling.is_lost(view, self._cancel)
        return self.verdict(view) is Verdict.UNWINNABLE

    def prospect(self, view: Position) -> Prospect:
        """With the best play."""
        return self._prospects.get(view, lambda: self._prospect(view))

    def expected(self, view: Position, move: Move) -> Prospect:
        """The mean of `prospect` after a move, over the cards that it may show.

        So luck, which is what is left over, averages nothing whoever plays. With many such cards
        it is the mean of a sample, put right by how that sample stands among all at a glance.
        """
        after = view.apply(move)
        if not shows_a_card(view, move):
            return self.prospect(after)
        unseen, showing = unseen_cards(view), just_shown(after)
        if can_look(shown(after, unseen)):  # There the prospect is itself a mean of glances.
            return self._capped(after, self.glance(view, move))
        rng = Random(lay_board(view).key())
        rng.shuffle(unseen)
        firsts = range(min(len(unseen), OUTCOMES))
        outcomes = [shown(after, unseen[at:] + unseen[:at]) for at in firsts]
        sampled = _mean([*map(self.prospect, outcomes)])
        if perm(len(unseen), showing) == len(outcomes):
            return sampled
        rough, whole = _mean([*map(self.glance, outcomes)]), self.glance(view, move)
        # A glance is blind to a ceiling, so it is trusted less where one has cut the sample down.
        trust = min(sampled.chance / rough.chance, 1) if rough.chance else 1
        chance = min(max(sampled.chance + trust * (whole.chance - rough.chance), 0), 1)
        money = None if sampled.money is None else sampled.value + whole.value - rough.value
        return Prospect(chance, money)

    def glance(self, view: Position, move: Move | None = None) -> Prospect:
        """The network's word, with no look ahead. With a move, its mean over what that may show."""
        scores = self._searcher.glances(view, code_of(move) if move else STOP, self._cancel)
        after = view.apply(move) if move else view
        return _mean([self._corrected(after, prospect_of(after, *each)) for each in scores])

    def searched(self, view: Position) -> Prospect:
        """The search's word, before the odds are corrected or the ceiling is tried."""
        score, chance, _ = self._searcher.options(view, self._cancel, depth=1)[0]
        return prospect_of(view, score, chance)

    def _prospect(self, view: Position) -> Prospect:
        verdict = Verdict.WINNABLE if view.is_won else self.verdict(view)
        if verdict is Verdict.WINNABLE:
            return prospect_of(view, 1.0, 1.0)
        if verdict is Verdict.UNWINNABLE:
            return self.searched(view) if view.rules.for_money else Prospect(0.0, None)
        view = known.as_searched(view, verdict)
        if can_look(view):
            return self._capped(view, self.glance(view))
        return self._capped(view, self._corrected(view, self.searched(view)))

    def _corrected(self, view: Position, found: Prospect) -> Prospect:
        chance = self._searcher.odds.corrected(found.chance, sum(view.face_down))
        return with_chance(view, found, chance)

    def _capped(self, view: Position, found: Prospect) -> Prospect:
        if not found.chance:
            return found
        return with_chance(view, found, ceiling.capped(view, found.chance, self._cancel))


def _mean(prospects: list[Prospect]) -> Prospect:
    money = None if prospects[0].money is None else fmean(each.value for each in prospects)
    return Prospect(fmean(each.chance for each in prospects), money)
