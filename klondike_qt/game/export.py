"""A game's history as CSV."""

import csv
import io
from datetime import datetime

from klondike_qt.engine.rules import Rules
from klondike_qt.game.entries import Mark
from klondike_qt.game.results import Result
from klondike_qt.game.saved import Store

# Not translated, and only ever added to at the end: spreadsheets and scripts depend on these.
COLUMNS = (
    *("ended", "deal", "draw", "result", "moves", "seconds", "assisted", "daily"),
    *("variant", "helped", "score", "difficulty"),
)
_PAGE = 5000


def history_csv(store: Store, rules: Rules, separator: str = ",") -> str:
    """Every ended round, oldest first. Numbers are whole, so no decimal mark need be chosen."""
    rows: list[tuple[object, ...]] = []
    while page := store.history(rules, len(rows), _PAGE):
        rows += map(_row, page)
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows([COLUMNS, *reversed(rows)])
    return text.getvalue()


def _row(result: Result) -> tuple[object, ...]:
    outcome, moves, seconds, score, mark = result.ending
    return (
        _local_time(result.ended_at),
        result.start.deal,
        result.start.draw,
        outcome.value,
        moves,
        seconds,
        "yes" if mark is Mark.ASSISTED else "no",
        result.daily.isoformat() if result.daily else "",
        result.start.variant,
        "no" if mark is Mark.CLEAN else "yes",
        score,
        result.difficulty,
    )


def _local_time(unix_time: int) -> str:
    """In the form that spreadsheets take for a date. Empty if the system clock was absurd."""
    try:
        return datetime.fromtimestamp(unix_time).isoformat(" ")
    except (OverflowError, OSError, ValueError):
        return ""
