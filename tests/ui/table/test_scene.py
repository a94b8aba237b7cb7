import pytest
from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtWidgets import QApplication

from klondike_qt.engine import Card, deal
from klondike_qt.engine.cards import Pile
from klondike_qt.engine.moves import DRAW
from support.games import case

JACK = Card.parse("JD")


@pytest.mark.parametrize("ratio", [1, 1.5, 2, 3])
def test_art_is_drawn_at_the_screens_pixel_ratio_and_lies_on_whole_pixels(sit, ratio):
    table = sit().table
    table.fit(1000, 700, ratio, sharp=True)
    item = table.cards[JACK]
    assert item.pixmap().devicePixelRatio() == ratio
    assert item.pixmap().width() >= table.layout.card_width * ratio
    assert item.transform().isIdentity()
    corner = (item.pos() + item.offset()) * ratio
    assert corner.toTuple() == pytest.approx(corner.toPoint().toTuple())


def test_resizing_scales_the_old_art_and_then_redraws_it(sit):
    player = sit(speed="off")
    item = player.table.cards[JACK]
    old = item.pixmap().cacheKey()
    player.table.fit(1400, 1000, 1, sharp=False)
    assert item.pixmap().cacheKey() == old
    assert item.transform().m11() > 1
    player.settle()
    assert item.pixmap().cacheKey() != old
    assert item.transformationMode() is Qt.TransformationMode.FastTransformation


@pytest.mark.parametrize("speed, landed", [("normal", 2), ("fast", 1), ("off", 0)])
def test_a_drawn_card_glides_and_turns_at_the_chosen_speed(sit, speed, landed):
    player = sit(speed=speed)
    player.settle()
    animator, item = player.table.animator, player.table.cards[Card.parse("4H")]
    animator.now = lambda: 0
    player.keys("D")
    for step in range(3):
        animator.now = lambda step=step: step * 0.12
        animator.advance()
        assert (item.x() == round(player.table.layout.slots[Pile.WASTE].x)) is (step >= landed)
        assert (item.turn == 1) is (step >= landed)


def test_finish_plays_out_card_by_card(sit):
    player = sit(case("finish", kind="stock and waste empty"))
    player.settle()
    animator = player.table.animator
    animator.now = lambda: 0
    moves = player.game.finish_moves
    player.keys("F")
    assert [item.card for item in animator.journeys if item.zValue() >= 1000] == [moves[0].card]


def test_the_stock_thins_as_it_is_drawn(sit):
    player = sit(speed="off")
    layers = []
    for _ in range(3):
        layers.append(sum(player.table.cards[c].isVisible() for c in player.game.position.stock))
        player.keys("D " * 8)
    assert layers == [6, 4, 2]


@pytest.mark.parametrize("upset", ["none", "speed off", "resize", "undo", "pause"])
def test_the_table_always_says_when_the_cards_have_landed(sit, qtbot, upset):
    link = case("finish", kind="stock and waste empty")
    player = sit(link, speed="off" if upset == "speed off" else "fast")
    player.settle()
    moving = []
    player.game.finish()
    player.table.landed.connect(lambda: moving.append(len(player.table.animator.journeys)))
    if upset == "resize":
        player.window.resize(900, 700)
    elif upset == "undo":
        player.game.undo()
    elif upset == "pause":
        player.table.conceal(True)
    qtbot.waitUntil(lambda: bool(moving))
    assert moving == [0]


@pytest.mark.parametrize(
    "variant, draw, draws, count, passes, recycles",
    [
        ("classic", 3, 9, "24 cards", "", True),
        ("three-pass", 3, 0, "24 cards", "1 of 3", True),
        ("three-pass", 3, 8, "", "1 of 3", True),
        ("three-pass", 3, 10, "21 cards", "2 of 3", True),
        ("three-pass", 3, 26, "Spent", "3 of 3", False),
        ("vegas", 1, 24, "Spent", "1 of 1", False),
    ],
)
def test_the_stock_shows_its_pass_and_that_it_is_spent(
    sit, variant, draw, draws, count, passes, recycles
):
    table = sit(speed="off").table
    table.jump_to(deal(1, draw, variant).after([DRAW] * draws))
    assert (table.pile_marks.count.text, table.pile_marks.passes.text) == (count, passes)
    if not table.position.stock:
        [slot] = [
            i
            for i in table.items(QRectF(*table.layout.slots[Pile.STOCK]).center())
            if i.zValue() < 0
        ]
        assert slot.pixmap().cacheKey() == table.sprites.slot(Pile.STOCK, recycles).cacheKey()


CHANGES = {
    "deal": lambda table: table.deal_out(deal(1, 1)),
    "glide": lambda table: table.glide_to(deal(1, 1)),
    "jump": lambda table: table.jump_to(deal(1, 1)),
    "drag": lambda table: table.carry(20, 20),
    "hint": lambda table: table.point_out(DRAW),
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_paint_straight_after_a_change_leaves_no_outline_behind(sit, change):
    """A clicked button repaints the window at once, as does a dialog that closes."""
    player, now = sit(case("finish", finish="yes"), speed="off"), [0.0]
    view, table = player.window.view.viewport(), player.table
    player.game.change(speed="normal")
    table.animator.now = lambda: now[0]
    if change == "hint":
        table.point_out(next(move for move in table.position.legal_moves() if move.card))
    elif change == "drag":
        table.hold(max(table.position.columns, key=len)[-1:])
    for _ in range(3):
        QApplication.processEvents()
    CHANGES[change](table)
    while True:
        view.repaint(view.width() // 2, 150, 20, 200)
        for _ in range(3):
            QApplication.processEvents()
        if not table.animator.journeys:
            break
        now[0] += 0.1
        table.animator.advance()
    area = QRect(view.mapTo(player.window, QPoint()), view.size())
    on_screen = player.window.screen().grabWindow(player.window.winId()).copy(area).toImage()
    assert on_screen == player.window.grab(area).toImage().convertToFormat(on_screen.format())


@pytest.mark.parametrize("change", CHANGES)
def test_a_picture_taken_straight_after_a_change_shows_the_table(sit, qtlog, change):
    player = sit(speed="off")
    player.window.update()
    player.table.hold(player.table.position.columns[0])
    CHANGES[change](player.table)
    view = player.window.view.viewport()
    at_once = view.grab().toImage()
    QApplication.processEvents()
    assert ([record.message for record in qtlog.records], at_once) == ([], view.grab().toImage())
