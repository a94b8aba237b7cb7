import sqlite3

import pytest
from PySide6.QtCore import Qt, QTimer, QUrl
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QLabel

from klondike_qt.desktop.launches import Request
from klondike_qt.engine import Link
from klondike_qt.engine.cards import Pile
from klondike_qt.engine.links import Challenge
from klondike_qt.solver import solve
from klondike_qt.ui.table.pile_buttons import PileButton
from support.games import case, play, play_to

BEGUN = "klondike://deal/1?draw=1&moves=AHF.D"


def clipboard():
    return QApplication.clipboard()


def last_move_of_a_win(sit, challenge=None, **settings):
    link = case("wins")
    player = sit(link._replace(moves=link.moves[:-1], challenge=challenge), **settings)
    player.game.clock.run(player.game, 125)
    return player, link


def test_a_first_start_shows_one_line_and_no_dialog(sit):
    player = sit("", welcomed=False)
    assert player.status.startswith("Drag a card, or click")
    assert QApplication.activeModalWidget() is None
    player.keys("D N")
    assert player.status == ""


def test_copy_and_paste(sit):
    player = sit(BEGUN)
    player.keys("Ctrl+C")
    assert clipboard().text() == "klondike://deal/1?draw=1"
    player.keys("Ctrl+Shift+C")
    assert clipboard().text() == BEGUN
    clipboard().setText("Try klondike://deal/617?draw=3!")
    player.keys("Ctrl+V")
    assert player.game.round.link() == Link(617, 3)
    assert player.window.commands.modes[3].isChecked()
    player.settle()


@pytest.mark.parametrize(
    "text, refusal",
    [
        ("<b>hello</b>", "There is no deal number or link in “<b>hello</b>”."),
        ("617 " * 2_000_000, "That is too long for a link or a table: the limit is 64 KiB."),
        ("", "There is no text on the clipboard."),
    ],
    ids=["markup", "megabytes", "nothing"],
)
def test_a_bad_paste_is_refused_in_plain_text_and_changes_nothing(sit, text, refusal):
    player = sit(BEGUN)
    clipboard().setText(text)
    player.keys("Ctrl+V")
    assert (player.status, player.line) == (refusal, "AHF.D")
    assert player.message.findChild(QLabel).textFormat().name == "PlainText"


def test_a_round_too_long_for_a_link_says_so(sit):
    player = sit(speed="off")
    player.game.open(Link(1, 1, case("wins").moves[:1] * 10_000))
    player.keys("D Ctrl+Shift+C")
    assert "10,000 moves" in player.status


def test_the_open_deal_dialog_opens_what_is_typed(sit, qtbot):
    player = sit(BEGUN)
    player.keys("Ctrl+O")
    qtbot.waitUntil(lambda: QApplication.focusWindow() not in (None, player.handle))
    assert not player.game.clock_running
    player.keys("6 1 7 Return")
    assert player.game.round.start.deal == 617


@pytest.mark.parametrize("name", ["daily", "open_deal", "statistics", "settings", "help", "about"])
def test_the_clock_stands_behind_every_dialog(sit, qtbot, name):
    player = sit(BEGUN)
    getattr(player.window.commands, name).trigger()
    assert not player.game.clock_running
    player.window.findChild(QDialog).reject()
    player.window.activateWindow()
    qtbot.waitUntil(lambda: player.game.clock_running)


def test_the_clock_stands_while_another_window_is_the_active_one(sit, qtbot):
    player, other = sit(BEGUN), sit(BEGUN)
    assert (player.game.clock_running, other.game.clock_running) == (False, True)
    player.window.activateWindow()
    qtbot.waitUntil(lambda: player.game.clock_running and not other.game.clock_running)


@pytest.mark.parametrize("leave, return_", [("showMinimized", "showNormal"), ("hide", "show")])
def test_the_clock_stands_while_the_window_is_out_of_sight(sit, qtbot, leave, return_):
    player = sit(BEGUN)
    getattr(player.window, leave)()
    qtbot.waitUntil(lambda: not player.game.clock_running)
    getattr(player.window, return_)()
    player.window.activateWindow()
    qtbot.waitUntil(lambda: player.game.clock_running)


def test_pause_hides_the_cards_and_takes_no_move(sit):
    player = sit(BEGUN)
    player.keys("P D U A")
    assert player.banner.content.title == "Paused"
    assert not any(item.isVisible() for item in player.table.cards.values())
    assert not any(
        "," in button.accessibleName() for button in player.window.findChildren(PileButton)
    )
    player.click(Pile.STOCK)
    assert (player.line, player.game.paused, player.banner) == ("AHF.D", False, None)
    player.settle()


def test_the_program_opens_where_it_was_left(sit, heard):
    first = sit(BEGUN, size=(700, 600), stored=True, felt="blue")
    first.app.close()
    player = sit("", size=None, stored=True)
    assert (player.line, heard[-1]) == ("AHF.D", "Deal 1, as you left it.")
    assert (player.window.size().toTuple(), player.table.settings.felt) == ((700, 600), "blue")
    player.keys("U U")
    assert player.line == ""
    player.settle()


def test_new_deal_asks_nothing_and_offers_the_round_back(sit):
    player = sit(BEGUN)
    player.keys("N Ctrl+N")
    player.push("Bring back deal 1")
    assert (player.line, player.buttons) == ("AHF.D", {})
    player.keys("Ctrl+R")
    assert player.line == "" and "Bring back my moves" in player.buttons
    player.settle()


def test_a_link_from_outside_is_not_left_behind_a_dialog(sit):
    player = sit(BEGUN)
    player.keys("Ctrl+I")
    player.app.receive(Request("617").pack())
    assert (player.game.round.start.deal, QApplication.activeModalWidget()) == (617, None)


def test_one_action_returns_from_practice(sit):
    player = sit(BEGUN)
    player.app.receive(Request("klondike://deal/2?draw=3&moves=D").pack())
    player.keys("D")
    player.app.receive(Request("klondike://deal/3?draw=3&moves=D").pack())
    assert (player.figures["mark"], player.figures["Deal"]) == ("Practice", "3")
    player.push("Back to my round")
    assert player.game.round.link() == Link(1, 1, player.game.round.link().moves)
    assert player.line == "AHF.D"


@pytest.mark.parametrize("url", ["klondike://deal/617?draw=3", "klondike://617?draw=3"])
def test_a_link_can_arrive_as_a_file_open_event(sit, qapp, url):
    player = sit()
    qapp.installEventFilter(player.app.links)
    qapp.sendEvent(qapp, QFileOpenEvent(QUrl(url)))
    qapp.removeEventFilter(player.app.links)
    assert player.game.round.link() == Link(617, 3)


def test_a_won_table_takes_no_card_moves(sit):
    player, link = last_move_of_a_win(sit)
    player.click(link.moves[-1].card)
    player.click(Pile.SPADES)
    player.drag("KH", Pile.COLUMN_1)
    player.keys("7 Up Return Return")
    assert player.game.round.link() == link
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


def test_a_paused_game_opens_paused(sit):
    first = sit(BEGUN, stored=True)
    first.keys("P")
    first.app.close()
    player = sit("", stored=True)
    assert (player.banner.content.title, player.game.clock_running) == ("Paused", False)
    assert not any(item.isVisible() for item in player.table.cards.values())


def test_a_daily_win_tells_the_streak(sit, monkeypatch):
    link = case("wins")
    monkeypatch.setattr("klondike_qt.game.model.daily_deal", lambda day, draw: link.deal)
    player = sit(speed="off")
    player.game.open_daily(player.game.clock.today(), player.game.round.rules)
    assert player.figures["Daily"] == "25 Dec"
    play_to(player.game, link)
    player.wait_for_result()
    assert "is yours. Streak: 1 day." in player.banner.content.text
    player.push("Copy result")
    player.qtbot.waitUntil(lambda: clipboard().text().startswith("Klondike daily"), timeout=20_000)
    moves, par = len(link.moves), len(solve(link.opening()).moves)
    assert clipboard().text() == (
        f"Klondike daily, 25 December 2026 · Classic, draw 1 · {moves} moves (par {par}) · 0:01 · "
        f"Clean · Streak: 1 day\n{link.start}&beat={moves}&time=1"
    )


def test_a_challenge_gives_the_recorded_result_whatever_is_played_after_it(sit):
    player, link = last_move_of_a_win(sit, speed="off")
    player.click(link.moves[-1].card)
    player.game.rewind(0)
    player.keys("Shift+A " * 200)
    player.wait_for_coach()
    assert player.game.position.is_won and player.game.round.now.moves < len(link.moves)
    assert player.wait_for_result()["Moves"] == str(len(link.moves))
    player.push("Copy challenge")
    assert clipboard().text().endswith(f"{link.start}&beat={len(link.moves)}&time=125")


def test_a_menu_lists_the_waiting_rounds(sit):
    player = sit(BEGUN)
    player.app.receive(Request("617", 3).pack())
    assert player.status == "Deal 617: Classic, draw 3. Your round of deal 1 is waiting."
    player.game.clock.calendar += 7300
    player.press(player.window.bar.game_button)
    entry = QApplication.activePopupWidget().actions()[-1]
    assert entry.text() == "Deal 1 · Classic, draw 1 · 2 moves · 2 hours ago"
    player.keys("Up Return")
    assert (player.line, player.window.commands.waiting.isEnabled()) == ("AHF.D", False)


def test_a_bare_number_opens_in_the_game_on_the_table_but_from_a_command_line_in_classic(sit):
    player = sit("klondike://deal/1/vegas?draw=3")
    clipboard().setText("617")
    player.keys("Ctrl+V")
    assert player.game.round.start == Link(617, 3, variant="vegas")
    player.app.receive(Request("618").pack())
    assert player.game.round.start == Link(618, 3)


def test_a_table_is_copied_as_text_and_opens_as_practice(sit):
    player = sit("klondike://deal/1/vegas?draw=3&moves=AHF.D")
    position = player.game.position
    player.window.commands.copy_table.trigger()
    assert player.game.round.mark == "helped"
    player.keys("Ctrl+V")
    assert (player.game.position, player.game.round.practice) == (position, True)


def test_money_shows_by_default_and_a_loss_of_points_is_said(sit):
    assert sit("klondike://deal/1/vegas?moves=AHF").figures["Money"] == "−$47"
    player = sit("klondike://deal/1?moves=AHF" + ".D" * 24)
    player.keys("D")
    assert player.status == "Turning the waste over cost 15 points."


def test_escape_stops_the_coach_then_drops_the_selection_then_leaves_full_screen(sit, qtbot):
    player = sit(BEGUN)
    player.keys("F11 1 Return W")
    qtbot.waitUntil(player.window.isFullScreen)
    player.controller.coach.judge()
    for expected in ((False, True, True), (False, False, True), (False, False, False)):
        player.keys("Esc")
        busy = player.controller.coach.thinking, bool(player.controller.hand.selected)
        assert (*busy, player.window.isFullScreen()) == expected


def test_a_challenge_goes_to_a_friend_and_is_compared(sit):
    player, link = last_move_of_a_win(sit)
    player.click(link.moves[-1].card)
    player.window.commands.copy_challenge.trigger()
    moves = len(link.moves)
    assert clipboard().text() == f"klondike://deal/{link.deal}?draw=1&beat={moves}&time=125"
    player.wait_for_result()
    player.push("Copy challenge")
    assert (
        clipboard()
        .text()
        .startswith(f"I won Klondike solitaire deal {link.deal} (Classic, draw 1) in")
    )
    friend = sit()
    friend.keys("Ctrl+V")
    assert (friend.figures["Moves to beat"], friend.figures["Time to beat"]) == (f"{moves}", "2:05")
    assert friend.banner.content.text.startswith(
        f"A friend won this deal in {moves} moves and 2:05."
    )

    friend, _ = last_move_of_a_win(sit, Challenge(moves + 1, 100))
    friend.click(link.moves[-1].card)
    friend.wait_for_result()
    assert friend.banner.content.text.endswith(
        f"You beat the challenge’s {moves + 1} moves, but not its 1:40."
    )


def test_no_moves_left_is_a_banner_that_blocks_nothing(sit, heard):
    player = sit(case("dead-ends", kind="only draws remain"))
    player.keys("H")
    assert player.banner.content.title == "No moves left that help"
    assert heard[-1].startswith("No moves left that help")
    before = player.line
    player.click(Pile.STOCK)
    assert player.line == f"{before}.D"
    player.push("Undo")
    assert (player.line, player.banner) == (before, None)


def test_nothing_runs_while_nothing_moves(sit):
    player = sit()
    player.keys("D P")
    player.settle()
    player.qtbot.waitUntil(
        lambda: (
            [t.objectName() for t in player.window.findChildren(QTimer) if t.isActive()]
            == ["midnight"]
        )
    )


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


def test_a_locked_file_keeps_a_notice_up_until_saving_catches_up(sit, qtbot, data_dir):
    player = sit(BEGUN, stored=True)
    other = sqlite3.connect(data_dir / "klondike.sqlite", isolation_level=None)
    other.execute("BEGIN IMMEDIATE")
    player.keys("D")
    assert "another program has locked" in player.window.notice.text()
    other.close()
    qtbot.waitUntil(player.window.notice.isHidden, timeout=20_000)
    assert sit("", stored=True).line == "AHF.D.D"


def test_a_damaged_file_is_explained_in_one_sentence(sit, data_dir):
    sit(BEGUN, stored=True).app.close()
    (data_dir / "klondike.sqlite").write_bytes(b"junk" * 1000)
    text = sit("", stored=True).window.banners.shown["repair"].content.text
    kept = text.rpartition(" ")[2]
    assert text.startswith("Your saved games were damaged")
    assert data_dir.joinpath(kept).read_bytes() == b"junk" * 1000
