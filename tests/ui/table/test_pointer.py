import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QInputDevice, QMouseEvent, QPointingDevice, QTabletEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from klondike_qt.engine import Card
from klondike_qt.engine.cards import COLUMNS, Pile
from support.games import case, with_two_places
from support.player import LEFT, PLAIN, RIGHT

FOUR_UP = "klondike://deal/1?moves=D"  # The 4 of hearts can go on the 5 of clubs, in column 6.


@pytest.mark.parametrize("draw", [1, 3])
def test_a_whole_game_by_dragging_while_cards_still_fly(sit, draw):
    link = case("wins", draw)
    player = sit(link._replace(moves=()))
    for move in link.moves:
        if move.card:
            player.drag(move.card, move.to)
        else:
            player.click(Pile.STOCK)
    assert player.game.round.link() == link
    assert player.wait_for_result()["Moves"] == str(len(link.moves))


def test_a_card_stays_where_it_was_grabbed_and_its_targets_light_up(sit):
    player = sit(FOUR_UP, speed="off")
    item = player.table.cards[Card.parse("4H")]
    home = item.pos()
    player.grab("4H", player.point("4H") + QPoint(40, 70))
    assert item.pos() - home == QPointF(40, 70)
    lit = player.table.highlights.targets
    assert lit.isVisible()
    assert lit.path().boundingRect().x() == player.table.layout.slots[COLUMNS[5]].x
    player.let_go(player.point(None))
    assert not lit.isVisible()


@pytest.mark.parametrize("share, line", [(0.8, "D.4H6"), (-0.8, "D.4H6"), (1.3, "D")])
def test_any_overlap_with_a_legal_pile_is_enough(sit, share, line):
    player = sit(FOUR_UP)
    player.drag("4H", COLUMNS[5], miss=(int(share * player.table.layout.card_width), 20))
    assert player.line == line
    player.settle()


@pytest.mark.parametrize("share, moves", [(0.3, 0), (0.45, 0), (0.6, 1)])
@pytest.mark.parametrize("down", [0, 0.5])
def test_a_card_put_back_mostly_on_its_own_pile_stays(sit, share, moves, down):
    player = sit(3000, speed="off")  # The 10 of diamonds can go on its right-hand neighbour.
    layout = player.table.layout
    back = QPointF(share * layout.card_width, down * layout.card_height).toPoint()
    at = player.point("TD") + back
    player.grab("TD", at)
    assert (player.table.highlights.hovered is not None) == moves
    player.let_go(at)
    assert (len(player.game.round.link().moves), player.status) == (moves, "")


def test_an_illegal_drop_is_told_why(sit):
    player = sit("klondike://deal/617?moves=AHF.ADF")
    player.drag("3C", COLUMNS[1])
    assert player.status == "Only a king can go in an empty column."
    player.drag("3C", Pile.CLUBS)
    assert player.status == "The 3 of clubs can’t go to its foundation yet."
    player.settle()


def test_the_legal_pile_overlapped_most_takes_the_card(sit):
    link, card, (left, right) = with_two_places(lambda a, b: a.is_column and b - a == 1)
    player = sit(link, speed="off")
    reach = player.table.layout.card_width * 2 // 5
    for move, way in ((left, 1), (right, -1)):
        player.drag(card, move.to, miss=(way * reach, 0))
        assert player.game.position.pile_of(card) is move.to
        player.keys("U")


@pytest.mark.parametrize("how", ["escape", "deactivate", "right click", "undo"])
def test_a_cancelled_drag_glides_back(sit, how):
    player = sit(FOUR_UP)
    over = player.point(COLUMNS[5])
    player.grab("4H", over)
    if how == "deactivate":
        QApplication.sendEvent(player.window, QEvent(QEvent.Type.WindowDeactivate))
    elif how == "right click":
        QTest.mouseClick(player.handle, RIGHT, PLAIN, over)
    else:
        player.keys("Esc" if how == "escape" else "U")
    player.let_go(over)
    assert player.line == ("" if how == "undo" else "D")
    player.settle()


def test_resizing_in_the_middle_of_a_drag_is_harmless(sit, qtbot):
    player = sit(FOUR_UP)
    player.grab("4H", player.point(COLUMNS[3]))
    player.window.resize(568, 320)
    qtbot.waitUntil(lambda: player.table.layout.at_sides)
    player.let_go(player.point(COLUMNS[5]))
    assert player.line == "D.4H6"
    player.settle()


def slide(player, target, *offsets):
    at = player.point(target)
    QTest.mousePress(player.handle, LEFT, PLAIN, at)
    for offset in offsets:
        QTest.mouseMove(player.handle, at + QPoint(*offset))
    player.let_go(at + QPoint(*offsets[-1]))


def rattle(player, at, buttons, drift=0, pause=80):
    """Clicks with each button in turn, so many milliseconds apart."""
    for turn, button in enumerate(buttons):
        point = at + QPoint(drift, 0) * (turn % 2)
        QTest.mouseMove(player.handle, point, 1)
        QTest.mousePress(player.handle, button, PLAIN, point, pause)
        QTest.mouseRelease(player.handle, button, PLAIN, point, 1)


@pytest.mark.parametrize(
    "way, line",
    [([(3, 4)], "AHF"), ([(5, 5)], "AHF"), ([(-20, 0)], "AHF"), ([(0, 40), (1, 1)], "")],
    ids=str,
)
def test_a_press_that_slips_no_further_than_a_fifth_of_a_card_is_a_click(sit, way, line):
    player = sit()
    slide(player, "AH", *way)
    assert player.line == line
    player.settle()


def test_a_click_that_slips_keeps_the_selection_and_the_cycle(sit):
    player = sit(FOUR_UP, click="selects")
    for card in ("4H", "5C"):
        slide(player, card, (8, 8))
    assert player.line == "D.4H6"
    link, card, places = with_two_places()
    player = sit(link)
    for _ in range(2):
        slide(player, card, (8, 8))
    assert player.game.round.link().moves == (*link.moves, places[1])


@pytest.mark.parametrize(
    "number, card, buttons, click",
    [
        (2, "6D", [LEFT] * 3, "plays"),
        (2, "6D", [LEFT] * 7, "plays"),
        (3, "AS", [RIGHT] * 2, "plays"),
        (3, "AS", [RIGHT] * 5, "plays"),
        (3, "AS", [LEFT, RIGHT, LEFT], "plays"),
        (3, "AS", [LEFT] * 6, "selects"),
    ],
)
@pytest.mark.parametrize("drift", [0, 9])
def test_quick_clicks_never_play_a_card_that_they_turned_up(
    sit, number, card, buttons, click, drift
):
    player = sit(number, click=click, speed="off")
    at = player.point(card)
    rattle(player, at, buttons, drift)
    assert len(player.game.round.link().moves) == 1
    rattle(player, at, buttons[:2], pause=600)
    assert len(player.game.round.link().moves) >= 2 - (click == "selects")


def test_quick_right_clicks_that_end_on_the_felt_leave_the_turned_card(sit):
    player = sit(3, speed="off")
    foot = player.point("AS") + QPoint(0, round(player.table.layout.card_height * 0.87))
    rattle(player, foot, [RIGHT] * 3)
    assert player.line == "ASF"
    rattle(player, foot, [RIGHT], pause=600)
    assert player.line != "ASF"


def test_a_quick_click_elsewhere_is_a_new_click(sit):
    player = sit(FOUR_UP)
    for card in ("AH", "4H"):
        rattle(player, player.point(card), [LEFT])
    assert player.line == "D.AHF.4H6"


def test_a_card_with_no_move_shakes_and_is_named(sit):
    player = sit(speed="fast")
    player.settle()
    player.click("5C")
    assert player.status == "The 5 of clubs has no move."
    assert [item.card for item in player.table.animator.journeys] == [Card.parse("5C")]
    player.settle()


def test_two_quick_clicks_on_the_stock_are_two_draws(sit):
    player = sit()
    player.multi_click(Pile.STOCK)
    assert player.line == "D.D"


@pytest.mark.parametrize("clicks, more", [(1, "ACF"), (2, "ACF"), (3, "ACF.4H6")])
def test_the_second_click_does_nothing_and_a_third_is_new(sit, clicks, more):
    player = sit("klondike://deal/1?moves=D.D")
    player.multi_click("AC", clicks)
    assert player.line == f"D.D.{more}"
    player.settle()


def test_clicking_a_card_again_sends_it_on(sit):
    link, card, places = with_two_places()
    player = sit(link)
    player.click(card)
    player.click(card)
    assert player.game.round.link().moves == (*link.moves, places[1])
    player.settle()


def test_click_selects(sit):
    player = sit(FOUR_UP, click="selects")
    for target, selected in [("4H", "4H"), ("4H", None), ("4H", "4H"), (None, None), ("4H", "4H")]:
        player.click(target)
        assert player.table.highlights.selected == (selected and Card.parse(selected))
    player.click("QH")
    assert player.table.highlights.selected == Card.parse("QH")
    player.click("4H")
    player.click("5C")
    player.multi_click("AH")
    assert player.line == "D.4H6.AHF"


def test_right_click_sends_one_card_or_every_safe_one(sit):
    player = sit("617")
    player.click("7D", RIGHT)
    assert player.status == "The 7 of diamonds can’t go to its foundation yet."
    player.click("AH", RIGHT)
    assert player.line == "AHF"
    player.keys("U")
    player.click(None, RIGHT)
    assert player.line == "AHF.ADF"


def test_touch(sit):
    player = sit()
    screen = QTest.createTouchDevice()

    def stroke(*points):
        QTest.touchEvent(player.handle, screen).press(0, points[0]).commit()
        for point in points[1:]:
            QTest.touchEvent(player.handle, screen).move(0, point).commit()
        QTest.touchEvent(player.handle, screen).release(0, points[-1]).commit()

    stroke(player.point(Pile.STOCK))
    stroke(player.point("AH"), player.point("AH") + QPoint(2, 3))
    stroke(player.point("4H"), player.point(COLUMNS[3]), player.point("5C"))
    assert player.line == "D.AHF.4H6"


def test_pen(sit):
    """Qt offers the tablet event first, and sends a mouse event if nothing takes it."""
    player = sit(FOUR_UP)
    kinds = QInputDevice.DeviceType.Stylus, QPointingDevice.PointerType.Pen
    pen = QPointingDevice("pen", 7, *kinds, QInputDevice.Capability.Position, 1, 2)
    none, viewport, Type = Qt.MouseButton.NoButton, player.window.view.viewport(), QEvent.Type
    for tablet, mouse, target, button, buttons in [
        (Type.TabletPress, Type.MouseButtonPress, "4H", LEFT, LEFT),
        (Type.TabletMove, Type.MouseMove, "5C", none, LEFT),
        (Type.TabletRelease, Type.MouseButtonRelease, "5C", LEFT, none),
    ]:
        at = QPointF(viewport.mapFrom(player.window, player.point(target)))
        offer = QTabletEvent(tablet, pen, at, at, 0.5, 0, 0, 0, 0, 0, PLAIN, button, buttons)
        QApplication.sendEvent(viewport, offer)
        assert not offer.isAccepted()
        QApplication.sendEvent(viewport, QMouseEvent(mouse, at, at, button, buttons, PLAIN, pen))
    assert player.line == "D.4H6"


def test_clicks_and_undo_during_finish_leave_every_card_in_place(sit):
    link = case("finish", kind="draws needed")
    player = sit(link)
    player.push("Finish")
    assert player.game.position.is_won
    assert player.table.animator.journeys
    player.click(Pile.STOCK)
    player.multi_click(Pile.SPADES, 3)
    while player.game.round.link() != link:
        player.keys("U")
    player.settle()
