from functools import partial

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QApplication

from klondike_qt.engine.cards import DECK, Pile
from klondike_qt.ui.table.pile_buttons import PileButton
from klondike_qt.ui.wording import names
from support.games import case
from support.player import PLAIN

RUN = "klondike://deal/1?moves=D.4H6"


def go_to(player, pile):
    if pile.is_column:
        player.keys(str(pile.place + 1))
        return
    for _ in range(30):
        here = QApplication.focusWidget().pile
        if here is pile:
            return
        player.keys("Up" if here.is_column and not player.table.layout.at_sides else "Right")
    pytest.fail(f"{pile} is out of reach")


@pytest.mark.parametrize("draw", [1, 3])
def test_a_whole_game_by_keyboard_alone(sit, draw):
    link = case("wins", draw)
    player = sit(link._replace(moves=()))
    for card, to in link.moves:
        if card is None:
            player.keys("D")
            continue
        source = player.game.position.pile_of(card)
        go_to(player, source)
        player.keys("Up " * (len(player.game.position.run(card)) - 1) + "Return")
        go_to(player, to)
        player.keys("Space")
        assert QApplication.focusWidget().pile is source
    assert player.game.round.link() == link
    player.settle()


def test_the_ring_shows_once_a_key_is_used_and_until_a_click(sit):
    player = sit()
    ring = player.table.highlights.ring
    assert not ring.isVisible()
    player.keys("Right")
    assert ring.isVisible()
    assert ring.boundingRect().contains(*player.table.layout.slots[Pile.WASTE][:2])
    player.click(None)
    assert not ring.isVisible()


def test_arrows_walk_the_piles_and_the_cards(sit):
    player = sit(RUN)
    for key, name in [
        ("Left", "Foundation of spades, empty"),
        ("Down", "Column 7, queen of hearts, 6 face down"),
        ("Left", "Column 6, 4 of hearts, up to 5 of clubs, 5 face down"),
        ("Up", "Column 6, 5 of clubs, under 1 card"),
        ("Down", "Column 6, 4 of hearts, up to 5 of clubs, 5 face down"),
        ("Up Up", "Foundation of hearts, empty"),
        ("1 Up", "Stock, 23 cards"),
    ]:
        player.keys(key)
        assert player.focus == name


@pytest.mark.parametrize("left_handed", [False, True])
@pytest.mark.parametrize("size", [(1000, 760), (568, 320)])
def test_arrows_reach_every_pile_in_every_layout(sit, size, left_handed):
    player = sit(size=size, left_handed=left_handed)
    for pile in Pile:
        player.keys("4")
        go_to(player, pile)
        assert player.focus.startswith(names.pile(pile))


def test_tab_goes_pile_by_pile_then_out_and_back_in(sit):
    player = sit(RUN)
    for pile in list(Pile)[1:]:
        player.keys("Tab")
        assert player.focus.startswith(names.pile(pile))
    player.keys("Tab")
    assert not isinstance(QApplication.focusWidget(), PileButton)
    assert not player.table.highlights.ring.isVisible()
    player.keys("Shift+Backtab")
    assert player.focus.startswith("Column 7")
    player.keys("Tab 6 Up Tab")
    assert player.focus.startswith("Column 7")


def test_enter_twice_is_the_best_place_and_escape_drops_the_card(sit):
    player = sit()
    player.keys("5 Return Esc Return")
    assert (player.line, player.status) == ("", "Picked up the ace of hearts.")
    player.keys("Return 1 Up Return")
    assert player.line == "AHF.D"


def test_a_refused_card_stays_in_hand(sit):
    player = sit("klondike://deal/1?moves=D")
    player.keys("Right Return 1 Return")
    assert player.status == "The 4 of hearts can’t go on the jack of diamonds."
    player.keys("6 Return")
    assert player.line == "D.4H6"


def test_holding_a_key_repeats_only_draw_undo_redo_auto_move_and_the_arrows(sit):
    player = sit()
    actions = player.window.commands
    repeating = {action for action in player.window.actions() if action.autoRepeat()}
    assert repeating == {
        actions.draw,
        actions.undo,
        actions.redo,
        actions.auto_move,
        actions.peek_and_play,
    }
    player.keys("4")
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Return, Qt.Key.Key_Tab, Qt.Key.Key_1):
        held = QKeyEvent(QEvent.Type.KeyPress, key, PLAIN, "", True)
        QApplication.sendEvent(QApplication.focusWidget(), held)
    assert (player.focus[:8], player.controller.hand.selected) == ("Column 5", None)


@pytest.mark.parametrize("undo, redo", [("U", "Ctrl+Y"), ("Ctrl+Z", "Ctrl+Shift+Z")])
def test_undo_and_redo_keys(sit, undo, redo):
    player = sit()
    player.keys(f"D D D {undo} {undo} {redo}")
    assert player.line == "D.D"
    player.settle()


@pytest.mark.parametrize("draw", [1, 3])
def test_every_face_up_card_is_named_and_no_other(sit, draw):
    link = case("wins", draw)
    player = sit(link._replace(moves=()), speed="off")
    for move in link.moves:
        position = player.game.position
        buttons = player.window.view.findChildren(PileButton)
        said = " ".join(f" {button.accessibleName()}," for button in buttons)
        showing = {card for pile in Pile for card in position.movable(pile)}
        showing |= set(position.waste[-draw:])
        assert {card for card in DECK if f" {names.card(card)}," in said} == showing
        player.game.play(move)


def test_a_screen_reader_can_press_cards_and_hears_what_happens(sit, heard):
    player = sit()
    buttons = player.controller.keyboard.buttons
    for pile in (Pile.COLUMN_5, Pile.CLUBS, Pile.STOCK, Pile.COLUMN_1, Pile.COLUMN_1):
        buttons.at(pile).click()
    player.keys("U")
    assert [text for text in heard if text != "Nothing is picked up."][-6:] == [
        "Picked up the ace of hearts.",
        "Moved the ace of hearts to its foundation, turning up the queen of diamonds.",
        "Drew the 4 of hearts.",
        "Picked up the jack of diamonds.",
        "Moved the jack of diamonds onto the queen of clubs in column 3.",
        "Took back a move: the jack of diamonds onto the queen of clubs in column 3.",
    ]


@pytest.mark.parametrize("size", [(1000, 760), (320, 480)])
def test_every_control_has_a_label(sit, size):
    player = sit(case("dead-ends", dead_end="yes"), size=size)
    player.keys("H")
    buttons = [b for b in player.window.findChildren(QAbstractButton) if b.isVisible()]
    assert len(buttons) > 25
    assert all(button.accessibleName() or button.text() for button in buttons)


def test_tab_moves_between_piles_where_the_system_has_it_skip_buttons(sit, qapp, request):
    hints = qapp.styleHints()
    request.addfinalizer(partial(hints.setTabFocusBehavior, hints.tabFocusBehavior()))
    hints.setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
    player = sit()
    player.keys("Tab Tab")
    assert player.focus.startswith("Foundation of clubs")
    player.keys("Shift+Tab")
    assert player.focus.startswith("Waste")


def test_a_screen_reader_hears_the_stocks_pass_and_that_it_is_spent(sit):
    player = sit("klondike://deal/1/vegas?draw=3", speed="off")
    for draws, said in [
        (0, "Stock, 24 cards, pass 1 of 3"),
        (8, "Stock, empty, turns the waste over, pass 1 of 3"),
        (1, "Stock, 24 cards, pass 2 of 3"),
        (17, "Stock, empty, spent, pass 3 of 3"),
    ]:
        player.keys("D " * draws)
        assert player.controller.keyboard.buttons.at(Pile.STOCK).accessibleName() == said
