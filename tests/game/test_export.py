import csv
from datetime import date, datetime

from klondike_qt.game import export
from klondike_qt.game.results import Result
from klondike_qt.game.rounds import Daily, Outcome
from klondike_qt.storage.store import SqliteStore

NOON = int(datetime(2026, 12, 25, 12).timestamp())
WIN = Result(1, 617, 3, Outcome.WON, NOON, 120, 65, True, Daily(date(2026, 12, 24), False), "D")


def store_of(*results):
    store = SqliteStore(None)
    for result in results:
        store.save(store.load(), result)
    return store


def test_one_modes_rounds_oldest_first():
    loss = Result(2, 5, 3, Outcome.LOST, NOON + 61, 30, 9, False, None, "D")
    store = store_of(WIN, loss, WIN._replace(round_id=3, draw=1))
    assert export.history_csv(store, 3) == (
        "ended,deal,draw,result,moves,seconds,assisted,daily\r\n"
        "2026-12-25 12:00:00,617,3,won,120,65,yes,2026-12-24\r\n"
        "2026-12-25 12:01:01,5,3,lost,30,9,no,\r\n"
    )


def test_a_history_of_several_pages_comes_out_whole(monkeypatch):
    monkeypatch.setattr(export, "_PAGE", 4)
    store = store_of(*(WIN._replace(round_id=n, deal=n) for n in range(1, 11)))
    rows = csv.DictReader(export.history_csv(store, 3).splitlines())
    assert [int(row["deal"]) for row in rows] == list(range(1, 11))


def test_an_impossible_date_is_left_blank():
    class Absurd:
        def history(self, draw, skip, count):
            return [WIN._replace(ended_at=2**60)][skip:]

    assert export.history_csv(Absurd(), 3).splitlines()[1].startswith(",617,3,won")
