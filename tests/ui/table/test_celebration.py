import pytest
from PySide6.QtCore import Qt

from klondike_qt.engine import Position
from klondike_qt.ui.table.celebration import SHOWS, Celebration, show_after
from klondike_qt.ui.table.view import TableView
from support.games import case

WON = Position(1, (), (), (13,) * 4, ((),) * 7, (0,) * 7)
NEARLY_WON = case("finish", kind="stock and waste empty")


def is_celebrating(player):
    celebration = player.controller.presenter.celebration
    return celebration is not None and celebration.sheet is not None


def patches(view):
    """The picture as the eye takes it in from a distance."""
    image = view.grab().toImage().scaled(16, 16, mode=Qt.TransformationMode.SmoothTransformation)
    return [image.pixelColor(x, y) for x in range(16) for y in range(16)]


@pytest.mark.parametrize("size", [(320, 496), (640, 360)], ids=str)
@pytest.mark.parametrize("name", SHOWS)
def test_each_uses_every_card_and_comes_to_rest_in_colour(qtbot, name, size):
    view = TableView()
    qtbot.addWidget(view)
    view.resize(*size)
    view.show()
    view.table.jump_to(WON)
    before, celebration = patches(view), Celebration(view)
    celebration.start(name, seed=1)
    for _ in range(30 * 60):
        celebration.advance()
    assert not celebration.is_running and celebration.sheet.at_home == []
    after = patches(view)
    assert sum(one != other for one, other in zip(before, after, strict=True)) > len(after) / 2
    greys = [patch for patch in after if patch.hsvSaturation() < 25 and patch.value() < 190]
    assert len(greys) < len(after) / 20
    celebration.stop()
    assert patches(view) == before


def test_they_take_turns_even_from_one_launch_to_the_next(sit, qtbot):
    shown = []
    for _ in range(2):
        player = sit(NEARLY_WON, stored=True, speed="fast")
        player.table.animator.now = lambda: 0  # Or a slow machine lands them before the click.
        player.keys("F")
        player.click(None)
        qtbot.waitUntil(lambda player=player: is_celebrating(player), timeout=30_000)
        shown.append(player.game.settings.celebration)
        player.app.close()
    assert [*shown, show_after(shown[1])] == [*SHOWS]
    assert show_after([*SHOWS][-1]) == shown[0]


def test_it_waits_for_finish_which_a_click_cuts_short_and_the_next_click_ends_it(sit, qtbot):
    player = sit(NEARLY_WON)
    player.settle()
    player.table.animator.now = lambda: 0
    player.keys("F")
    qtbot.waitUntil(lambda: player.game.position.is_won)
    assert player.table.animator.journeys and not is_celebrating(player)
    player.click(None)
    assert not player.table.animator.journeys
    qtbot.waitUntil(lambda: is_celebrating(player), timeout=30_000)
    player.click(None)
    assert not is_celebrating(player)


@pytest.mark.parametrize("speed, keys", [("off", "F"), ("fast", "F U")])
def test_there_is_none_with_animation_off_or_once_the_win_is_undone(sit, qtbot, speed, keys):
    player = sit(NEARLY_WON, speed=speed)
    with qtbot.waitSignal(player.table.landed):
        player.keys(keys)
    player.settle()
    assert player.controller.presenter.celebration is None
