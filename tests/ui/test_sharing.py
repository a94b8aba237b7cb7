import pytest
from PySide6.QtCore import QUrl
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication, QLabel

from klondike_qt.desktop.launches import Request
from klondike_qt.engine import Link
from klondike_qt.engine.links import Challenge
from klondike_qt.game.rounds import Kind
from klondike_qt.solver.exact.shortest import shortest_win
from support.games import case, play_to
from support.player import last_move_of_a_win

BEGUN = "klondike://deal/1?draw=1&moves=AHF.D"


def clipboard():
    return QApplication.clipboard()


def test_copy_and_paste(sit):
    player = sit(BEGUN)
    player.keys("Ctrl+C")
    assert clipboard().text() == "klondike://deal/1?draw=1"
    player.keys("Ctrl+Shift+C")
    assert clipboard().text() == BEGUN
    clipboard().setText("Try klondike://deal/617?draw=3!")
    player.keys("Ctrl+V")
    assert player.game.round.link() == Link(617, 3)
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
    assert {label.textFormat().name for label in player.panel.findChildren(QLabel)} == {"PlainText"}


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


def test_a_link_from_outside_is_not_left_behind_a_dialog(sit):
    player = sit(BEGUN)
    player.keys("Ctrl+I")
    player.app.receive(Request("617"))
    assert (player.game.round.start.deal, QApplication.activeModalWidget()) == (617, None)


def test_a_link_from_outside_leaves_a_half_typed_table_in_its_dialog(sit):
    player = sit(BEGUN)
    player.keys("Ctrl+O")
    field = QApplication.activeModalWidget().field
    field.insertPlainText("1: 7D\n2: ?? AH")
    player.app.receive(Request("617"))
    assert player.game.round.start.deal == 617
    assert field.isVisible() and field.toPlainText() == "1: 7D\n2: ?? AH"


@pytest.mark.parametrize("url", ["klondike://deal/617?draw=3", "klondike://617?draw=3"])
def test_a_link_can_arrive_as_a_file_open_event(sit, qapp, url):
    player = sit()
    player.keys("Ctrl+I")
    player.window.showMinimized()
    qapp.installEventFilter(player.app.links)
    qapp.sendEvent(qapp, QFileOpenEvent(QUrl(url)))
    qapp.removeEventFilter(player.app.links)
    assert player.game.round.link() == Link(617, 3)
    assert (QApplication.activeModalWidget(), player.window.isMinimized()) == (None, False)


def test_a_daily_win_tells_the_streak(sit, monkeypatch):
    link = case("wins")
    monkeypatch.setattr("klondike_qt.game.model.daily_deal", lambda day, draw: link.deal)
    player = sit(speed="off")
    player.game.open_daily(player.game.clock.today(), player.game.round.rules)
    assert player.figures["Daily"] == "25 Dec"
    play_to(player.game, link)
    player.wait_for_result()
    assert "is yours. Streak: 1 day." in player.prompt.text
    player.push("Copy result")
    player.qtbot.waitUntil(lambda: clipboard().text().startswith("Klondike daily"), timeout=20_000)
    moves, par = len(link.moves), len(shortest_win(link.opening()))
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


def test_a_bare_number_opens_in_the_game_on_the_table_but_from_a_command_line_in_classic(sit):
    player = sit("klondike://deal/1/vegas?draw=3")
    clipboard().setText("617")
    player.keys("Ctrl+V")
    assert player.game.round.start == Link(617, 3, variant="vegas")
    player.app.receive(Request("618"))
    assert player.game.round.start == Link(618, 3)


def test_a_table_is_copied_as_text_and_opens_as_practice(sit):
    player = sit("klondike://deal/1/vegas?draw=3&moves=AHF.D")
    position = player.game.position
    player.window.commands.copy_table.trigger()
    assert player.game.round.mark == "helped"
    player.keys("Ctrl+V")
    assert (player.game.position, player.game.round.kind is not Kind.DEAL) == (position, True)


def test_a_challenge_goes_to_a_friend_and_is_compared(sit):
    player, link = last_move_of_a_win(sit)
    player.click(link.moves[-1].card)
    moves = len(link.moves)
    player.wait_for_result()
    player.push("Copy challenge")
    assert clipboard().text().endswith(f"\n{link.start}&beat={moves}&time=125")
    assert (
        clipboard()
        .text()
        .startswith(f"I won Klondike solitaire deal {link.deal} (Classic, draw 1) in")
    )
    friend = sit(size=(1366, 768))
    friend.keys("Ctrl+V")
    assert (friend.figures["Moves to beat"], friend.figures["Time to beat"]) == (f"{moves}", "2:05")
    assert friend.status.startswith(f"A friend won this deal in {moves} moves and 2:05.")

    friend, _ = last_move_of_a_win(sit, Challenge(moves + 1, 100))
    friend.click(link.moves[-1].card)
    friend.wait_for_result()
    assert friend.prompt.text.endswith(
        f"You beat the challenge’s {moves + 1} moves, but not its 1:40."
    )
