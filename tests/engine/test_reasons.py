import pytest

from klondike_qt.engine import Card, deal, read_link
from klondike_qt.engine.cards import Pile
from klondike_qt.engine.moves import read_moves
from klondike_qt.engine.reasons import Reason, Why, reason_for
from support.cases import rows
from support.tables import table


def about(why, card):
    return Reason(why, card=Card.parse(card))


@pytest.mark.parametrize(
    ("position", "line", "reason"),
    [
        (table("8S", "2C | 7H"), "7H1", Reason(Why.TURNS_UP, pile=Pile.COLUMN_2)),
        (table("8S", "7H"), "7H1", Reason(Why.EMPTIES_COLUMN, pile=Pile.COLUMN_2)),
        (table("AS", "2C | KH"), "ASF.KH1", Reason(Why.EMPTIES_COLUMN, pile=Pile.COLUMN_1)),
        (table("AS"), "ASF", Reason(Why.GOES_HOME)),
        (table("8S 7H", "8C", home="7S"), "7H2.8SF", about(Why.FREES, "8S")),
        (table("6S", home="5H"), "5H1", Reason(Why.PREPARES)),
        (table("6S", "5C", home="5H"), "5H1.4H2", about(Why.FREES, "4H")),
        (table("6S", "2D | 4C", home="5H"), "5H1.4C1", about(Why.MAKES_PLACE, "4C")),
        (table("6S", "2D | 4C", waste="5H"), "5H1.4C1", about(Why.MAKES_PLACE, "4C")),
        (table("6S", waste="5H"), "5H1", Reason(Why.FROM_WASTE)),
        (table("6S", stock="5H 9C"), "D.D.5H1", about(Why.REACHES, "5H")),
        (table("6S", stock="5H 9C"), "D", Reason(Why.REACHES)),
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
            assert reason_for(position, link.moves[at:]).card not in hidden
            position = position.apply(move)
