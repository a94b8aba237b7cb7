from klondike_qt.engine import read_link
from klondike_qt.engine.cards import UNKNOWN
from klondike_qt.engine.moves import DRAW, read_moves
from klondike_qt.engine.views import views_along
from klondike_qt.game.events import Played, Refused
from klondike_qt.game.settings import Settings
from klondike_qt.game.trial import Table, Trial

(ACE_HOME, KING_HOME) = read_moves("AHF.KSF")


def table_of(text):
    link = read_link(text)
    *_, view = views_along(link)
    return Table(link.position(), view, link.moves)


def test_a_card_that_would_turn_up_stays_face_down():
    table = table_of("1")
    after, column = table.after(ACE_HOME), table.position.pile_of(ACE_HOME.card)
    assert after.moves == (ACE_HOME,) and after.position.pile_of(ACE_HOME.card).is_foundation
    assert not after.position.movable(column) and after.view.cards(column)[-1] == UNKNOWN


def test_only_cards_that_have_been_seen_are_drawn():
    unseen, seen = table_of("1"), table_of("klondike://deal/1?draw=3&moves=" + ".".join("D" * 9))
    assert unseen.after(DRAW) == unseen
    assert seen.after(DRAW).position == seen.position.apply(DRAW)


def test_it_takes_one_legal_move_each_time_that_it_is_laid():
    table, told = table_of("1"), []
    trial = Trial(table, Settings())
    trial.events.listen(told.append)
    assert not trial.play(ACE_HOME)
    trial.lay(table, playable=True)
    assert [trial.play(move) for move in (KING_HOME, ACE_HOME, DRAW)] == [False, True, False]
    assert [type(event) for event in told] == [Refused, Played]
