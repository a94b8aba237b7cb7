import pytest

from klondike_qt.analysis.hints import peek
from klondike_qt.analysis.reasons import Reason, Why, reason_for
from klondike_qt.engine import Card, deal, read_link
from klondike_qt.engine.cards import UNKNOWN, Pile
from klondike_qt.engine.moves import read_moves
from support.cases import rows
from support.tables import table


def about(why, card):
    return Reason(why, card=Card.parse(card))


@pytest.mark.parametrize(
    ("position", "line", "reason"),
    [
        (table("8S", "2C | 7H"), "7H1", Reason(Why.TURNS_UP, pile=Pile.COLUMN_2)),
        (table("3C | 8S", "2C 4C | 7H"), "7H1", Reason(Why.DIGS_DEEPEST, pile=Pile.COLUMN_2)),
        (table("3C 5C | 8S", "2C 4C | 7H"), "7H1", Reason(Why.TURNS_UP, pile=Pile.COLUMN_2)),
        (table("8S", "7H"), "7H1", Reason(Why.PREPARES)),
        (table("AS", "2C | KH"), "ASF.KH1", Reason(Why.EMPTIES_COLUMN, pile=Pile.COLUMN_1)),
        (table("AS"), "ASF", Reason(Why.SAFE)),
        (table("6S", home="5S"), "6SF", Reason(Why.GOES_HOME)),
        (table("6S", "2D | 7S", home="5S"), "6SF.7SF", about(Why.LEADS_HOME, "7S")),
        (table("6S", waste="AD 5H"), "5H1.ADF", about(Why.FREES, "AD")),
        (
            table("6S", waste="QD QH 5H", stock="KD KH AD", draw=3),
            "5H1.D.D.D.ADF",
            about(Why.SHIFTS_STOCK, "AD"),
        ),
        (table("8S 7H", "8C", home="7S"), "7H2.8SF", about(Why.FREES, "8S")),
        (table("6S", home="5H"), "5H1", Reason(Why.PREPARES)),
        (table("6S", "5C", home="5H"), "5H1.4H2", about(Why.FREES, "4H")),
        (table("6S", "2D | 4C", home="5H"), "5H1.4C1", about(Why.MAKES_PLACE, "4C")),
        (table("6S", "2D | 4C", waste="5H"), "5H1.4C1", about(Why.MAKES_PLACE, "4C")),
        (table("6S", waste="5H"), "5H1", Reason(Why.FROM_WASTE)),
        (table("6S", stock="5H 9C"), "D.D.5H1", about(Why.REACHES, "5H")),
        (table("6S", stock="5H 9C"), "D", Reason(Why.NOTHING_ELSE)),
        (table("6S", "5D", stock="9C"), "D", Reason(Why.CAN_WAIT)),
        (table("6S", waste="5H", stock="9C"), "D", about(Why.HOLDS_BACK, "5H")),
        (table("6S")._replace(stock=(UNKNOWN,)), "D", Reason(Why.LOOKS)),
        (table("KS"), "KS2", Reason(Why.PREPARES)),
        (table("6S", "4C | AD", waste="5H"), "5H1.ADF.4C1", Reason(Why.FROM_WASTE)),
    ],
)
def test_reasons(position, line, reason):
    assert reason_for(position, read_moves(line)) == reason


def test_an_empty_line_is_refused():
    with pytest.raises(ValueError, match="empty line"):
        reason_for(deal(1, 1), ())


def test_a_winning_line_gives_no_hidden_card_away():
    for row in rows("wins")[:6]:
        link = read_link(row["link"])
        position = deal(link.deal, link.draw)
        for at, move in enumerate(link.moves):
            piles = zip(position.columns, position.face_down, strict=True)
            hidden = {card for column, down in piles for card in column[:down]}
            assert peek(position, link.moves[at:]).reason.card not in {*hidden, *position.stock}
            position = position.apply(move)
