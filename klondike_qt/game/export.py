"""A draw mode's history as CSV."""

import csv
import io
from datetime import datetime

from klondike_qt.game.results import Result
from klondike_qt.game.saved import Store

# Not translated: spreadsheets and scripts depend on these.
COLUMNS = ("ended", "deal", "draw", "result", "moves", "seconds", "assisted", "daily")
_PAGE = 5000


def history_csv(store: Store, draw: int) -> str:
    """Every ended round, oldest first."""
    rows: list[tuple[object, ...]] = []
    while page := store.history(draw, len(rows), _PAGE):
        rows += map(_row, page)
    text = io.StringIO()
    csv.writer(text).writerows([COLUMNS, *reversed(rows)])
    return text.getvalue()


def _row(result: Result) -> tuple[object, ...]:
    return (
        _local_time(result.ended_at),
        result.deal,
        result.draw,
        result.outcome.value,
        result.moves,
        result.seconds,
        "yes" if result.assisted else "no",
        result.daily.day.isoformat() if result.daily else "",
    )


def _local_time(unix_time: int) -> str:
    """In the form that spreadsheets take for a date. Empty if the system clock was absurd."""
    try:
        return datetime.fromtimestamp(unix_time).isoformat(" ")
    except (OverflowError, OSError, ValueError):
        return ""
