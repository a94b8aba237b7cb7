import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from klondike_qt.engine import read_link
from klondike_qt.engine.cards import Pile
from klondike_qt.engine.verdicts import Verdict
from klondike_qt.game.events import Solved
from klondike_qt.ui.look import Tone
from klondike_qt.ui.panel.panel import Panel
from klondike_qt.ui.table.layout import Box
from support.cases import rows
from support.games import case, play_to
from support.player import last_move_of_a_win

BEGUN = "klondike://deal/1?draw=1&moves=AHF.D"
LONG = "Move 103 lost the round: the queen of diamonds onto the king of spades in column 6."
SIZES = [(320, 568), (568, 320), (800, 600), (1366, 768), (1280, 900), (3840, 2160)]


def check_whole(panel):
    assert panel.isVisible() and panel.parentWidget().rect().contains(panel.geometry())
    assert [*filter(QWidget.isVisible, panel.parentWidget().findChildren(Panel))] == [panel]
    assert len(panel.buttons) <= 4
    for label in filter(QWidget.isVisible, panel.findChildren(QLabel)):
        room = QRect(0, 0, label.width(), 0)
        needed = label.fontMetrics().boundingRect(room, Qt.TextFlag.TextWordWrap, label.text())
        if label.text():
            assert needed.width() <= label.width() and needed.height() <= label.height()
    for button in panel.buttons:
        assert panel.rect().contains(QRect(button.mapTo(panel, QPoint()), button.size()))
    assert all(button.width() >= button.sizeHint().width() for button in panel.choices)


def hidden_indices(player):
    layout, position = player.table.layout, player.game.position
    panel = Box(*player.panel.geometry().translated(-player.window.view.pos()).getRect())
    height = layout.index.top * layout.card_height
    indices = [Box(x, y, layout.card_width, height) for x, y, *_ in layout.readable(position)]
    return [box for box in (*indices, layout.slots[Pile.STOCK]) if panel.overlap(box)]


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_panel_is_whole_and_hides_no_index(sit, size):
    player = sit(size=size, speed="off")
    dead_ends = [row["link"] for row in rows("dead-ends") if row["dead_end"] == "yes"]
    late = [row["link"] for row in rows("finish")]
    for text in dead_ends[:: len(dead_ends) // 5] + late[:: len(late) // 5]:
        player.game.open(read_link(text))
        if text in dead_ends:
            player.game.admit_dead_end()
        else:
            player.window.say(LONG)
        check_whole(player.panel)
        assert not hidden_indices(player), text


@pytest.mark.parametrize(
    "difficulty, buttons",
    [("hard", ["Try again", "New deal", "Review"]), (None, ["New deal", "Try again", "Review"])],
)
def test_a_dead_end_in_a_deal_dealt_as_winnable_says_so_and_urges_another_try(
    sit, difficulty, buttons
):
    player = sit(link := case("dead-ends", dead_end="yes"))
    player.game.round.difficulty = difficulty
    player.keys("H")
    assert [*player.buttons] == [*buttons, "Close"]
    assert [b.property("role") for b in player.panel.choices] == ["primary", None, None]
    assert ("can be won" in player.panel.content.text) == bool(difficulty)
    player.push("Try again")
    assert (player.game.round.link(), player.prompt) == (link.start, None)


def test_a_dead_end_in_the_daily_deal_urges_another_try(sit, monkeypatch):
    link, player = case("dead-ends", dead_end="yes"), sit(speed="off")
    monkeypatch.setattr("klondike_qt.game.model.daily_deal", lambda day, rules: link.deal)
    play_to(player.game, link)
    player.game.round.difficulty = None
    player.keys("H")
    assert next(iter(player.buttons)) == "Try again" and "can be won" in player.prompt.text


def test_a_message_takes_a_line_of_the_rounds_panel_and_adds_no_button(sit):
    player = sit(case("dead-ends", dead_end="yes"))
    player.keys("H")
    panel, buttons = player.panel, player.buttons
    player.game.events.tell(Solved(Verdict.UNWINNABLE))
    assert (player.panel, player.buttons) == (panel, buttons)
    assert panel.content.text == "No: this round can no longer be won."
    check_whole(panel)


def test_warnings_queue_before_the_rounds_panel_and_none_is_lost(sit):
    player = sit(case("finish", finish="yes"))
    for text in ("First.", "Second.", "First."):
        player.window.panels.warn(text)
    player.keys("Ctrl+C")
    assert player.warning == "First.\nCopied the link to this deal."
    player.keys("P P U Ctrl+Y")
    for text in ("First.", "Second."):
        assert player.warning == text
        check_whole(player.panel)
        player.push("Close")
    assert [*player.buttons] == ["Finish"]


def test_escape_closes_a_warning(sit):
    player = sit(BEGUN)
    player.window.panels.warn("First.")
    player.keys("Esc")
    assert not player.window.panels.warnings


def test_a_message_offers_one_way_back(sit):
    player = sit(BEGUN)
    player.game.open(read_link("klondike://deal/2?moves=D"))
    assert [*player.buttons] == ["Back to my round", "Close"]
    player.keys("D Ctrl+R")
    assert player.window.commands.previous.isEnabled()
    assert [*player.buttons] == ["Bring back my moves", "Close"]


@pytest.mark.parametrize("text", [LONG * 2, "/" + "folder" * 30], ids=["sentences", "one word"])
def test_a_long_message_fits_and_moves_no_card(sit, text):
    player = sit(BEGUN, size=(320, 568))
    size = player.window.view.size()
    player.keys("N")
    label = "Zurück zum letzten noch gewinnbaren Zug"
    player.window.say(text, button=(label, player.window.commands.rewind), tone=Tone.BAD)
    player.settle()
    check_whole(player.panel)
    assert (player.window.view.size(), player.window.width()) == (size, 320)


def test_a_click_goes_through_a_message_to_the_card_under_it(sit):
    player = sit()
    player.window.say(LONG)
    stock = player.panel.parentWidget().mapFrom(player.window, player.point(Pile.STOCK))
    player.panel.move(stock - QPoint(20, 20))
    player.click(Pile.STOCK)
    assert player.line == "D"


def test_a_message_fades_when_stale_unless_it_offers_something(sit, qtbot):
    player = sit(BEGUN)
    timer = player.window.panels.stale_timer
    player.keys("Ctrl+C")
    assert timer.remainingTime() > 3000
    timer.start(0)
    qtbot.waitUntil(lambda: player.panel is None)
    player.keys("N Ctrl+C")
    timer.timeout.emit()
    assert player.status.startswith("Copied") and player.panel.graphicsEffect() is None


def test_a_message_said_again_while_it_fades_is_up_afresh(sit, qtbot):
    player = sit(BEGUN)
    player.keys("Ctrl+C")
    player.window.panels.stale_timer.start(0)
    qtbot.waitUntil(lambda: player.panel.graphicsEffect() is not None)
    player.keys("Ctrl+C")
    assert player.panel.graphicsEffect() is None


def test_pausing_hides_a_hints_words_with_the_cards(sit):
    player = sit(BEGUN)
    player.keys("H")
    player.wait_for_coach()
    player.keys("P")
    assert (player.panel.content.title, player.panel.content.text) == ("Paused", "")


def test_a_closed_offer_stays_away_and_stays_in_the_menu(sit):
    player = sit(BEGUN)
    player.keys("N")
    player.push("Close")
    player.keys("Ctrl+C")
    assert player.buttons == {}
    player.keys("Ctrl+B")
    assert player.line == "AHF.D"


def test_the_keyboard_reaches_a_messages_button_and_returns_to_the_table(sit):
    player = sit(BEGUN)
    player.keys("N 7 Tab")
    assert QApplication.focusWidget().text() == "Bring back deal 1"
    player.keys("Return")
    assert (player.line, player.focus[:8]) == ("AHF.D", "Column 7")


def test_a_screen_reader_is_told_an_offers_key_once(sit, heard):
    player = sit(BEGUN)
    player.keys("N Ctrl+B N")
    assert [text for text in heard if "press" in text] == ["Bring back deal 1: press Ctrl+B."]


def test_the_result_follows_once_finish_has_played_out(sit):
    player = sit(case("finish", finish="yes"))
    player.push("Finish")
    assert (player.game.position.is_won, player.prompt) == (True, None)
    player.game.change(felt="blue")
    assert player.prompt is None
    player.wait_for_result()
    assert player.table.is_settled


@pytest.mark.parametrize("size", [(320, 320), (568, 320), (1366, 768)])
def test_a_win_shows_its_records_even_if_resized_on_the_last_move(sit, heard, size):
    link = case("wins")
    player = sit(link._replace(moves=link.moves[:-1]))
    player.game.clock.run(player.game, 125)
    player.click(link.moves[-1].card)
    player.window.resize(*size)
    figures = player.wait_for_result()
    assert list(figures) == ["Time", "Moves", "Score", "Wins in a row"]
    assert (figures["Time"], figures["Moves"]) == ("2:05", str(len(link.moves)))
    records = [figure.tone is Tone.GOLD for row in player.prompt.figures for figure in row]
    assert records == [True, True, True, False]
    check_whole(player.panel)
    assert sum("You won!" in text for text in heard) == 1
    assert heard[-1].startswith("You won! Time: 2:05.") and "Your best time!" in heard[-1]
    player.push("New deal")
    assert (player.prompt, player.line) == (None, "")


def test_a_win_leads_with_the_score_if_that_was_on_show(sit):
    player, link = last_move_of_a_win(sit, show_score=True, speed="off")
    player.click(link.moves[-1].card)
    player.wait_for_result()
    assert [figure.name for figure in player.prompt.figures[0]] == ["Score"]


@pytest.mark.parametrize("size", [(320, 568), (568, 320)])
def test_the_felt_fills_a_window_that_is_resized_with_a_panel_up(sit, qtbot, size):
    player = sit(BEGUN, speed="off")
    player.keys("P")
    QApplication.processEvents()
    view = player.window.view
    player.window.resize(*size)
    qtbot.waitUntil(lambda: view.width() == size[0] and view.geometry().bottom() == size[1] - 1)
    qtbot.waitUntil(lambda: player.panel.felt == view.geometry())
    assert view.viewport().size() == view.size()
    check_whole(player.panel)


def test_a_win_whose_streak_is_gone_shows_none(sit):
    player, link = last_move_of_a_win(sit, speed="off")
    player.click(link.moves[-1].card)
    assert "Wins in a row" in player.wait_for_result()
    player.game.ledger.reset_statistics(player.game.round.rules)
    player.keys("U")
    player.click(link.moves[-1].card)
    assert list(player.wait_for_result()) == ["Time", "Moves", "Score"]


@pytest.mark.parametrize("under_a_warning", [False, True])
def test_a_panel_whose_words_change_fits_them_at_once(sit, under_a_warning):
    player = sit(BEGUN, size=(320, 568), speed="off")
    if under_a_warning:
        player.window.panels.warn(LONG)
    heights = []
    for text in (LONG, LONG * 3, LONG):
        player.window.say(text, lasting=True)
        QApplication.processEvents()
        check_whole(player.panel)
        heights.append(player.panel.height())
    assert heights[0] == heights[2] < heights[1]
