import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from klondike_qt.desktop.launches import Request
from klondike_qt.engine import Card, Link, Position
from klondike_qt.engine.cards import Pile
from klondike_qt.game.events import Refusal, Refused
from klondike_qt.ui.wording import sentences
from support.games import case, play
from support.player import last_move_of_a_win

BEGUN = "klondike://deal/1?draw=1&moves=AHF.D"


def test_a_first_start_shows_one_line_and_no_dialog(sit):
    player = sit("", welcomed=False)
    assert player.status.startswith("Drag a card, or click")
    assert QApplication.activeModalWidget() is None
    player.keys("D N")
    assert player.status == ""


def test_the_program_opens_where_it_was_left(sit, heard):
    first = sit(BEGUN, size=(700, 600), stored=True, felt="blue")
    first.app.close()
    player = sit("", size=None, stored=True)
    assert (player.line, heard[-1]) == ("AHF.D", "Deal 1, as you left it.")
    assert (player.window.size().toTuple(), player.table.settings.felt) == ((700, 600), "blue")
    player.keys("U U")
    assert player.line == ""
    player.settle()


@pytest.mark.parametrize("keys", ["N Ctrl+N", "F2"])
def test_new_deal_asks_nothing_and_offers_the_round_back(sit, keys):
    player = sit(BEGUN)
    player.keys(keys)
    player.push("Bring back deal 1")
    assert (player.line, player.buttons) == ("AHF.D", {})
    player.keys("Ctrl+R")
    assert player.line == "" and "Bring back my moves" in player.buttons
    player.settle()


def test_one_action_returns_from_practice(sit):
    player = sit(BEGUN)
    player.app.receive(Request("klondike://deal/3?draw=3&moves=D"))
    assert (player.figures["mark"], player.figures["Deal"]) == ("Practice", "3")
    player.push("Back to my round")
    assert player.game.round.link() == Link(1, 1, player.game.round.link().moves)
    assert player.line == "AHF.D"


def test_a_won_table_takes_no_card_moves(sit):
    player, link = last_move_of_a_win(sit)
    player.click(link.moves[-1].card)
    player.click(Pile.SPADES)
    player.drag("KH", Pile.COLUMN_1)
    player.keys("7 Up Return Return")
    assert player.game.round.link() == link
    assert player.status == "This round is won."
    for refused in (player.game.finish, player.game.send_safe_cards):
        refused()
        assert player.status == "This round is won."


def test_the_second_click_on_finish_presses_nothing_that_comes_up_under_it(sit):
    player = sit(case("finish", finish="yes"))
    player.push("Finish")
    player.wait_for_result()
    for button in player.buttons.values():
        QTest.mouseDClick(button, Qt.MouseButton.LeftButton)
    assert player.game.position.is_won
    assert player.controller.presenter.celebration.is_running


def test_a_disabled_commands_key_says_why(sit):
    player = sit()
    for key, why in [("F", "Finish needs"), ("U", "nothing to undo"), ("Ctrl+Y", "to redo")]:
        player.keys(key)
        assert why in player.status


def test_the_game_chooser_leads_to_the_waiting_rounds(sit):
    player = sit(BEGUN)
    player.app.receive(Request("617", 3))
    assert player.status == "Deal 617: Classic, draw 3. Your round of deal 1 is waiting."
    player.game.clock.calendar += 7300
    player.press(player.window.bar.game_button)
    player.keys("Up Return")
    dialog = QApplication.activeModalWidget()
    assert dialog.list.currentIndex().data() == "Deal 1 · Classic, draw 1\n2 moves · 2 hours ago"
    QTest.keyClick(dialog.list, Qt.Key.Key_Return)
    assert (player.line, player.game.waiting()) == ("AHF.D", [])


def test_money_shows_by_default_and_a_loss_of_points_is_said(sit):
    assert sit("klondike://deal/1/vegas?moves=AHF").figures["Money"] == "−$47"
    player = sit("klondike://deal/1?moves=AHF" + ".D" * 24)
    player.keys("D")
    assert player.status == "Turning the waste over cost 15 points."


def test_escape_stops_the_coach_then_drops_the_selection_then_leaves_full_screen(sit, qtbot):
    player = sit(BEGUN)
    player.keys("F11 1 Return")
    qtbot.waitUntil(player.window.isFullScreen)
    player.controller.coach.can_win()
    for expected in ((False, True, True), (False, False, True), (False, False, False)):
        player.keys("Esc")
        busy = player.controller.coach.thinking, bool(player.controller.hand.selected)
        assert (*busy, player.window.isFullScreen()) == expected


def test_no_moves_left_is_a_panel_that_blocks_nothing(sit, heard):
    player = sit(case("dead-ends", kind="only draws remain"))
    player.keys("H")
    assert player.prompt.title == "No moves left that help"
    assert heard[-1].startswith("No moves left that help")
    before = player.line
    player.click(Pile.STOCK)
    assert player.line == f"{before}.D"
    player.keys("U")
    assert (player.line, player.prompt) == (before, None)


def test_sounds_are_off_until_asked_for(sit, monkeypatch):
    played = []
    monkeypatch.setattr(
        "klondike_qt.desktop.sound.Sounds.play", lambda self, name: played.append(name)
    )
    player = sit()
    player.keys("D")
    player.game.change(sound=True)
    play(player.game, "4H6.AHF")
    player.keys("N")
    assert played == ["move", "turn", "deal"]


@pytest.mark.parametrize("draw, draws", [(1, 49), (3, 17)])
def test_two_idle_passes_bring_word_of_a_way_on_which_is_not_help(sit, heard, draw, draws):
    player = sit(Link(1, draw), speed="off")
    player.keys("D " * (draws - 1))
    assert "way on" not in player.status
    player.keys("D")
    assert player.status == "This is no dead end: there is still a way on."
    player.keys("D D")
    assert "way on" in player.status and sum("way on" in text for text in heard) == 1
    assert player.game.round.mark == "clean"
    player.click("AH")
    assert player.status == ""


def test_a_dead_end_is_never_said_to_have_a_way_on(sit, heard):
    player = sit(case("dead-ends", kind="only draws remain"), speed="off")
    player.keys("D " * 52)
    assert player.game.stuck and not any("way on" in text for text in heard)


@pytest.mark.parametrize(
    "draw, waste, top, why",
    [
        (1, "9D", "3H", " The 3 of hearts could go, but the 2 of spades may need to lie on it."),
        (3, "AS", "9D", " The ace of spades could go, but that would shift the stock’s threes."),
        (1, "9D", "9H", ""),
    ],
)
def test_no_safe_card_says_why_when_one_could_go(english, draw, waste, top, why):
    columns = ((Card.parse(top),), *[()] * 6)
    position = Position(draw, (), (Card.parse(waste),), (2, 0, 2, 0), columns, (0,) * 7)
    said = sentences.refusal(position, Refused(Refusal.NOTHING_SAFE))
    assert said == f"No card is safe to send home.{why}"
