from threading import Event

import pytest

from klondike_qt.desktop.launches import Request
from klondike_qt.engine.cards import Pile
from klondike_qt.engine.moves import DRAW
from klondike_qt.game import tutor as tutoring
from support.tutored import ACE_HOME, ACE_ON_WASTE, RIGHT_KING, TWO_KINGS, WRONG_KING, with_tutor


@pytest.fixture
def learner(sit):
    def sit_down(link, **settings):
        player = sit("", **{"speed": "off", **settings})
        with_tutor(player.game, link)
        player.made = lambda: player.game.round.link().moves[len(link.moves) :]
        return player

    return sit_down


@pytest.fixture
def answer(monkeypatch):
    """The tutor finds nothing out until this is called."""
    may_answer, objection = Event(), tutoring._objection
    monkeypatch.setattr(tutoring, "_objection", lambda *ask: may_answer.wait() and objection(*ask))
    yield may_answer.set
    may_answer.set()


def held(learner, **settings):
    player = learner(TWO_KINGS, **settings)
    player.drag(*WRONG_KING)
    player.wait_for_tutor()
    player.game.clock.calendar += 1
    return player


def test_a_held_move_is_explained_lit_and_spoken(learner, heard):
    player = held(learner)
    player.settle()
    text = player.panel.content.text
    assert text.startswith("Moving the king of spades to empty column 1 would cost about $")
    assert "king of diamonds needs" in text
    assert list(player.buttons) == ["Take it back", "Play it anyway"]
    assert {*player.table.highlights.lit} == {WRONG_KING.card, RIGHT_KING.card}
    [said] = [each for each in heard if text in each]
    assert "Play it anyway: press Shift+Return." in said


@pytest.mark.parametrize("how", ["Take it back", "Esc", "U", "H"])
def test_taking_it_back_undoes_nothing_else(learner, how):
    player = held(learner)
    player.push(how) if how in player.buttons else player.keys(how)
    player.wait_for_coach()
    assert player.game.round.link() == TWO_KINGS and player.prompt is None
    assert (
        player.table.highlights.hint == RIGHT_KING
        if how == "H"
        else not player.table.highlights.lit
    )


@pytest.mark.parametrize("how", ["Play it anyway", "Shift+Return"])
def test_playing_it_anyway(learner, how):
    player = held(learner)
    player.push(how) if how in player.buttons else player.keys(how)
    player.settle()
    assert player.made() == (WRONG_KING,) and player.prompt is None


def test_a_dropped_card_waits_in_its_new_place_and_the_one_under_it_stays_down(learner, answer):
    player = learner(TWO_KINGS)
    position, cards = player.game.position, player.table.cards
    under = position.cards(position.pile_of(WRONG_KING.card))[
        -len(position.run(WRONG_KING.card)) - 1
    ]
    player.drag(*WRONG_KING)
    assert cards[WRONG_KING.card].x() == pytest.approx(
        player.table.layout.slots[WRONG_KING.to].x, abs=1
    )
    assert cards[under].turn == 0
    answer()
    player.wait_for_tutor()
    player.settle()


def test_clicks_keys_and_a_drag_made_meanwhile_follow_in_order(learner, answer):
    link = ACE_ON_WASTE._replace(moves=ACE_ON_WASTE.moves[:4])
    player = learner(link)
    player.click(Pile.STOCK)
    player.click(Pile.WASTE)
    player.keys("D")
    player.grab(Pile.WASTE, at := player.point(Pile.COLUMN_2))
    assert not player.made()
    answer()
    player.wait_for_tutor()
    player.let_go(at)
    player.wait_for_tutor()
    assert player.made() == ACE_ON_WASTE.moves[4:8]


def test_a_move_that_lands_while_the_player_is_away_leaves_the_clock_standing(learner, answer):
    player = learner(ACE_ON_WASTE)
    player.click(Pile.WASTE)
    player.window.away_changed.emit(True)
    answer()
    player.wait_for_tutor()
    assert player.made() == (ACE_HOME,) and not player.game.clock_running


def test_a_link_waits_for_the_move_that_is_being_judged(learner, answer):
    player = learner(ACE_ON_WASTE)
    round_ = player.game.round
    player.click(Pile.WASTE)
    player.app.receive(Request("5"))
    answer()
    player.wait_for_tutor()
    assert (round_.link().moves[-1], player.game.round.start.deal) == (ACE_HOME, 5)


def test_the_mark_shows_the_tutor_and_turns_it_off(learner):
    player = learner(ACE_ON_WASTE, size=(320, 568))
    assert player.figures["mark"] == "Tutor on"
    player.keys("D")
    player.wait_for_tutor()
    player.press(player.window.bar.figures["mark"])
    player.push("Turn the tutor off")
    player.keys("D")
    assert player.made() == (DRAW,) and player.figures["mark"] == "With help"


def test_playing_with_the_tutor_deals_and_says_so(sit):
    player = sit("1")
    player.controller.play_with_tutor()
    assert player.game.round.record.tutored and "the tutor will stop you" in player.status
