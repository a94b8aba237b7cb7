"""What the coach says."""

from typing import TYPE_CHECKING

from klondike_qt.engine import Move, Position
from klondike_qt.engine.verdicts import Verdict
from klondike_qt.ui.wording import joined, translate
from klondike_qt.ui.wording.sentences import card_move

if TYPE_CHECKING:
    from klondike_qt.analysis.hints import Hint
    from klondike_qt.analysis.losses import Loss


def hint(position: Position, hint_: "Hint", rank: int = 0) -> str:
    if hint_.move.card:
        text = translate("advice", "Move {move}.")
    elif position.stock:
        text = translate("advice", "Draw from the stock.")
    else:
        text = translate("advice", "Turn the waste over.")
    advice = _filled(text, position, hint_)
    if hint_.prospect is None:
        text = translate("advice", "Peeking at the hidden cards. {advice}")
    else:
        text = translate("advice", "Next best. {advice}") if rank else "{advice}"
    lost = translate("advice", "The cards that you have seen show that this round can’t be won.")
    return joined(lost if hint_.is_lost and not rank else "", text.format(advice=advice))


def auto_move(before: Position, hint_: "Hint") -> str:
    if hint_.move.card:
        text = translate("advice", "Moved {move}.")
    elif before.stock:
        text = translate("advice", "Drew from the stock.")
    else:
        text = translate("advice", "Turned the waste over.")
    return _filled(text, before, hint_)


def _filled(text: str, position: Position, hint_: "Hint") -> str:
    from klondike_qt.ui.wording.explanations import sentence  # Start-up does without it.

    return joined(_with_move(text, position, hint_.move), sentence(hint_.why))


def _with_move(text: str, position: Position, move: Move) -> str:
    return text.format(move=move.card and card_move(position, move.card, move.to))


def verdict(verdict_: Verdict) -> str:
    return {
        Verdict.WINNABLE: translate("advice", "Yes: this round can still be won."),
        Verdict.UNWINNABLE: translate("advice", "No: this round can no longer be won."),
        Verdict.UNKNOWN: translate("advice", "The solver could not tell if this round can be won."),
    }[verdict_]


def never_winnable() -> str:
    return translate("advice", "This deal could never be won. No move of yours lost it.")


def no_coach() -> str:
    return translate(
        "advice",
        "The coach’s files are missing or damaged, so it can give no hints or reviews. "
        "Installing the game again will mend that.",
    )


def loss(loss_: "Loss") -> str:
    card, to = loss_.move
    if not loss_.certain:
        text = translate("advice", "Move {number}, or a later one, lost the round.")
    elif card:
        text = translate("advice", "Move {number} lost the round: {move}.")
    else:
        text = translate("advice", "Move {number}, a draw, lost the round.")
    text = text.format(number=loss_.number, move=card and card_move(loss_.before, card, to))
    if loss_.certain:
        text = joined(text, _instead(loss_.before, loss_.instead))
    if loss_.certain and loss_.fair:
        text = joined(text, translate("advice", "Bad luck: you could not have known."))
    return text


def _instead(position: Position, line: tuple[Move, ...]) -> str:
    if not line:
        return ""
    if not line[-1].card:
        text = translate("advice", "To keep the win, draw.")
    elif line[1:]:
        text = translate("advice", "To keep the win, draw on and then move {move}.")
    else:
        text = translate("advice", "To keep the win, move {move}.")
    return _with_move(text, position.after(line[:-1]), line[-1])
