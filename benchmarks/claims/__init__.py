"""Tries an explanation's claims by playing them out. It shares only the rules with their makers."""

from claims import harms, lines, merits
from claims.replay import Scene, is_seen
from klondike_qt.analysis.explanations import Claim, Explanation
from klondike_qt.engine import Move, Position

CHECKS = lines.CHECKS | merits.CHECKS | harms.CHECKS  # By template.


def false_claims(
    why: Explanation, view: Position, real: Position, played: Move | None = None
) -> list[Claim]:
    """`real` is the view with every card known. In a review, `played` is the move at fault."""
    return [claim for claim in why.claims if not _holds(claim, view, real, played)]


def _holds(claim: Claim, view: Position, real: Position, played: Move | None) -> bool:
    named = [card for card in (claim.card, claim.other) if card]
    if not all(is_seen(view, card) for card in named):
        return False
    return bool(CHECKS[claim.template](Scene(claim, view, real, played)))
