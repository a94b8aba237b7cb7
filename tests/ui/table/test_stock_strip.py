import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from klondike_qt.engine.cards import UNKNOWN, Pile
from klondike_qt.game.entries import Mark
from klondike_qt.ui.wording import names

TWO_DRAWS = "klondike://deal/1?draw=3&moves=D.D"


def test_it_is_off_at_first_a_key_away_and_no_help(sit, heard):
    player = sit(TWO_DRAWS)
    assert player.window.strip is None
    player.keys("K")
    assert player.window.strip.isVisibleTo(player.window) and player.game.settings.show_strip
    assert heard[-1].startswith("Stock strip. Drawing reaches:")
    assert player.game.round.mark is Mark.CLEAN
    player.keys("K")
    assert player.window.strip is None and heard[-1] == "The stock strip is off."


def test_it_has_only_the_cards_that_have_been_seen(sit):
    player = sit(TWO_DRAWS, show_strip=True)
    strip, position = player.window.strip, player.game.position
    assert strip.strip.cards == position.waste + (UNKNOWN,) * 18
    spoken = strip.accessibleName() + strip.accessibleDescription()
    assert all(names.card(card) in spoken for card in position.waste)
    assert not any(names.card(card) in spoken for card in position.stock)
    player.keys("D D D D D D D")
    assert UNKNOWN not in strip.strip.cards and strip.strip.drawn == 0
    player.keys("P")
    assert not strip.strip.cards


@pytest.mark.parametrize("how", ["pointed at", "held", "in focus"])
def test_the_preview_lasts_while_the_wastes_card_is(sit, how):
    player = sit(TWO_DRAWS, show_strip=True, speed="off")
    strip, felt = player.window.strip, player.point(None) + QPoint(2, 0)
    QTest.mouseMove(player.handle, felt)
    assert 5 in strip.lit and 4 not in strip.lit
    if how == "pointed at":
        QTest.mouseMove(player.handle, player.point(Pile.WASTE))
    elif how == "held":
        player.grab(Pile.WASTE, felt)
    else:
        player.keys("Right")
    assert 4 in strip.lit and 5 not in strip.lit
    QTest.mouseMove(player.handle, felt)
    player.let_go(felt)
    player.keys("Left")
    assert 5 in strip.lit
