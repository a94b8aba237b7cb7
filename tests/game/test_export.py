import csv
from datetime import date, datetime

from klondike_qt.engine import Link
from klondike_qt.engine.rules import Rules
from klondike_qt.game import export
from klondike_qt.game.entries import Ending, Mark, Outcome
from klondike_qt.game.results import Result
from klondike_qt.storage.store import SqliteStore
from support.stores import add_results

NOON = int(datetime(2026, 12, 25, 12).timestamp())
DAILY = date(2026, 12, 24)
WIN = Result(1, Link(617, 3), Ending(Outcome.WON, 120, 65, None, Mark.ASSISTED), NOON, "D", DAILY)
HEADING = "ended,deal,draw,result,moves,seconds,assisted,daily,variant,helped,score,difficulty\r\n"


def store_of(*results):
    store = SqliteStore(None)
    add_results(store, results)
    return store


def test_one_games_rounds_oldest_first():
    loss = Result(2, Link(5, 3), Ending(Outcome.LOST, 30, 9, 45, Mark.CLEAN), NOON + 61, "D")
    ending = Ending(Outcome.ABANDONED, 3, 4, -47, Mark.HELPED)
    vegas = Result(3, Link(7, 3, variant="vegas"), ending, NOON, difficulty="hard")
    store = store_of(WIN, loss, vegas, WIN._replace(round_id=4, start=Link(617, 1)))
    assert export.history_csv(store, Rules.CLASSIC_3) == (
        f"{HEADING}2026-12-25 12:00:00,617,3,won,120,65,yes,2026-12-24,classic,yes,,\r\n"
        "2026-12-25 12:01:01,5,3,lost,30,9,no,,classic,no,45,\r\n"
    )
    assert export.history_csv(store, Rules.VEGAS_3) == (
        f"{HEADING}2026-12-25 12:00:00,7,3,abandoned,3,4,no,,vegas,yes,-47,hard\r\n"
    )


def test_a_history_of_several_pages_comes_out_whole(monkeypatch):
    monkeypatch.setattr(export, "_PAGE", 4)
    store = store_of(*(WIN._replace(round_id=n, start=Link(n, 3)) for n in range(1, 11)))
    rows = csv.DictReader(export.history_csv(store, Rules.CLASSIC_3).splitlines())
    assert [int(row["deal"]) for row in rows] == list(range(1, 11))


def test_an_impossible_date_is_left_blank():
    class Absurd:
        def history(self, rules, skip, count):
            return [WIN._replace(ended_at=2**60)][skip:]

    assert export.history_csv(Absurd(), Rules.CLASSIC_3).splitlines()[1].startswith(",617,3,won")
