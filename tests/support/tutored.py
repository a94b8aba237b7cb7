"""Rounds with the tutor."""

from unittest.mock import patch

from klondike_qt.engine import Move, read_link
from klondike_qt.engine.moves import write_moves
from support.games import play

# The ace of spades is on the waste, and there is no second pass.
ACE_ON_WASTE = read_link("klondike://deal/7/vegas?draw=1&moves=QS5.2C1.D.JC6.D.ADF.D.7H2.D")
ACE_HOME = Move.parse("ASF")
# The king of diamonds has more use for the space. Either king turns up a card.
TWO_KINGS = read_link("klondike://deal/6/vegas?draw=1&moves=9D5.D.D.JD3.TC3.QD5.2H4")
WRONG_KING, RIGHT_KING = Move.parse("KS1"), Move.parse("KD1")


def with_tutor(game, link):
    """Has the tutor deal that deal, and plays its moves unjudged."""
    game.switch(link.rules)
    with patch.object(game._rounds, "_pick_deal", lambda *_: link.deal):
        game.deal_with_tutor()
    play(game, write_moves(link.moves))
