import pytest

from klondike_qt.engine import read_link
from klondike_qt.ui.dialogs.rounds import RoundsDialog
from support.dialogs import button, click, press, words
from support.games import case, line, play, play_to, tally, waiting


@pytest.fixture
def dialog(game, window, show):
    """Deals 3, 2 and 1 wait, and deal 4 has been replaced."""
    for deal in (1, 2, 3, 4):
        play_to(game, read_link(f"klondike://deal/{deal}?moves=D"))
    game.new_deal()
    return show(RoundsDialog(game, window))


def listed(dialog):
    return [text.partition(" · ")[0] for text in dialog.list.model().stringList()]


def test_the_replaced_round_heads_the_list_and_enter_plays_the_chosen_one(dialog, game):
    assert listed(dialog) == ["Deal 4", "Deal 3", "Deal 2", "Deal 1"]
    assert dialog.list.model().stringList()[0].endswith("1 move · replaced")
    press("Down Return")
    assert (game.round.start.deal, line(game), dialog.isVisible()) == (2, "D", False)


def test_any_round_can_be_ended_and_brought_back(dialog, game):
    press("Down")
    click(dialog, "End round")
    assert (listed(dialog), waiting(game)) == (["Deal 2", "Deal 4", "Deal 3", "Deal 1"], [3, 1])
    assert tally(game) == {"abandoned": 2, "waiting": 2}
    dialog.list.setFocus()
    press("Home")
    click(dialog, "Bring back")
    assert (game.round.start.deal, tally(game)) == (2, {"abandoned": 1, "waiting": 3})


def test_a_round_of_another_game_that_is_ended_by_a_slip_can_be_brought_back(game, window, show):
    play_to(game, read_link("klondike://deal/1/vegas?moves=D"))
    play_to(game, read_link("klondike://deal/2?moves=D"))
    game.new_deal()
    dialog = show(RoundsDialog(game, window))
    click(dialog, "End round")
    dialog.list.setFocus()
    press("Home Return")
    assert (game.round.start.variant, line(game), game.round.counts) == ("vegas", "D", True)


def test_end_pressed_again_and_again_keeps_the_way_back(dialog, game):
    for _ in range(5):
        button(dialog, "End round").click()
    assert (listed(dialog), waiting(game)) == (["Deal 1", "Deal 2", "Deal 3", "Deal 4"], [])
    assert "No round is waiting." in words(dialog)


def test_ending_the_replaced_round_only_withdraws_the_offer(dialog, game):
    before = tally(game)
    press("Up")
    click(dialog, "End round")
    assert (listed(dialog), game.replaced) == (["Deal 3", "Deal 2", "Deal 1"], None)
    assert tally(game) == before


def test_practice_and_a_dead_end_are_named(game, window, show):
    play_to(game, case("dead-ends", dead_end="yes"))
    game.open(read_link("klondike://deal/2?moves=D"))
    play(game, "D")
    game.open(read_link("3"))
    practice, stuck = show(RoundsDialog(game, window)).list.model().stringList()
    assert practice.startswith("Practice, deal 2") and "no moves left" in stuck


def test_with_no_rounds_there_is_nothing_to_press(game, window, show):
    dialog = show(RoundsDialog(game, window))
    assert not any(button(dialog, name).isEnabled() for name in ("Play on", "End round"))


def test_the_list_follows_a_round_that_is_opened_behind_it(dialog, game):
    game.open(read_link("klondike://deal/2"))
    assert listed(dialog) == ["Deal 4", "Deal 3", "Deal 1"]
