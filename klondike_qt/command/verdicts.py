"""The command's usual question: can this be won, with every card known?"""

from klondike_qt.command.answers import Answer, NoAnswerError, counted
from klondike_qt.engine.links import Link
from klondike_qt.engine.moves import write_moves
from klondike_qt.solver.exact.solving import Cancel, Solution, Verdict, solve


def require_every_card(link: Link, purpose: str) -> None:
    if link.opening().has_unknown_cards:
        raise NoAnswerError(
            f"This table has unknown cards, and {purpose} needs them all. "
            "Use --advise for the best move and the chance of winning."
        )


def verdict_on(link: Link, seconds: float | None, cancel: Cancel, rated: bool) -> Answer:
    require_every_card(link, "a verdict")
    solution = solve(link.position(), seconds=seconds, cancel=cancel)
    line = write_moves(solution.moves)
    fields = {
        "verdict": solution.verdict,
        "states": solution.states,
        "ms": round(solution.seconds * 1000, 3),
        "moves": line,
    }
    headline = _in_words(solution)
    if rated and link.deal and solution.verdict is Verdict.WINNABLE:
        from klondike_qt.solver.rating.difficulty import rate

        fields["difficulty"] = difficulty = rate(link.deal, link.rules)
        headline += f", in a deal rated {difficulty}" if link.moves else f", {difficulty}"
    headline += f" ({counted(solution.states, 'state')}, {solution.seconds * 1000:,.1f} ms)"
    return Answer(link, fields, headline, (line,) if line else ())


def _in_words(solution: Solution) -> str:
    if solution.moves:
        return f"winnable in {counted(len(solution.moves), 'move')}"
    return {
        Verdict.WINNABLE: "already won",
        Verdict.UNWINNABLE: "unwinnable",
        Verdict.UNKNOWN: "unknown, out of time or memory",
    }[solution.verdict]
