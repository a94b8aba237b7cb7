import pytest

from klondike_qt.engine import Link, read_link
from klondike_qt.game.settings import Settings
from klondike_qt.ui.dialogs.replay import ReplayDialog
from support.dialogs import button, click, name_of, press

LINK = read_link("klondike://deal/1?draw=1&moves=AHF.D.D.ACF")


@pytest.fixture
def dialog(window, show):
    return show(ReplayDialog(LINK, Settings(), window))


def shows(dialog, count):
    position = LINK._replace(moves=LINK.moves[:count]).position()
    return dialog.view.table.position == position and dialog.slider.value() == count


@pytest.mark.parametrize("focus", [None, "To the end"])
def test_keys_step_and_jump_wherever_the_focus_is(dialog, focus):
    if focus:
        button(dialog, focus).setFocus()
    for keys, count in (
        ("Left", 0),
        ("Right Right", 2),
        ("End Right", 4),
        ("Left", 3),
        ("Home", 0),
    ):
        press(keys)
        assert shows(dialog, count), keys


def test_the_move_is_told_in_words(dialog, heard):
    click(dialog, "Next move")
    assert dialog.caption.text().startswith("1 of 4: Moved the ace of hearts to its foundation")
    assert heard == [dialog.caption.text()]


def test_it_plays_to_the_end_and_then_from_the_start(dialog, qtbot):
    press("Right Right Space")
    assert name_of(dialog.play_button) == "Pause"
    qtbot.waitUntil(lambda: shows(dialog, 4))
    click(dialog, "Play")
    assert shows(dialog, 0) and name_of(dialog.play_button) == "Pause"


@pytest.mark.parametrize("key", ["Space", "Left", "PgUp"])
def test_taking_over_pauses(dialog, key):
    press(f"Space {key}")
    assert name_of(dialog.play_button) == "Play"


def test_a_round_with_no_moves_shows_its_deal(window, show):
    dialog = show(ReplayDialog(Link(1, 1), Settings(), window))
    press("Space Right End")
    assert shows(dialog, 0) and not dialog.play_button.isEnabled()
