import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from klondike_qt.engine import read_link
from klondike_qt.engine.cards import Pile
from klondike_qt.ui.look import Tone
from klondike_qt.ui.table.layout import Box
from support.cases import rows
from support.games import case

BEGUN = "klondike://deal/1?draw=1&moves=AHF.D"
LONG = "Move 103 lost the round: the queen of diamonds onto the king of spades in column 6."
SIZES = [(320, 568), (568, 320), (800, 600), (1366, 768), (1280, 900)]


def on_the_table(player, banner):
    return Box(*banner.geometry().translated(-player.window.view.pos()).getRect())


def check_whole(player, banner):
    assert banner.isVisible() and banner.parentWidget().rect().contains(banner.geometry())
    for label in banner.findChildren(QLabel):
        room = QRect(0, 0, label.width(), 0)
        needed = label.fontMetrics().boundingRect(room, Qt.TextFlag.TextWordWrap, label.text())
        if label.text():
            assert needed.width() <= label.width() and needed.height() <= label.height()
    for button in filter(QWidget.isVisible, banner.choices.buttons):
        assert banner.rect().contains(button.geometry())
        assert button.width() >= button.sizeHint().width()


@pytest.mark.parametrize("size", SIZES)
def test_no_banner_or_message_hides_an_index(sit, size):
    player = sit(size=size, speed="off")
    dead_ends = [row["link"] for row in rows("dead-ends") if row["dead_end"] == "yes"]
    late = [row["link"] for row in rows("finish")]
    for text in dead_ends[:: len(dead_ends) // 5] + late[:: len(late) // 5]:
        player.game.open(read_link(text))
        if text in dead_ends:
            player.game.admit_dead_end()
        else:
            player.window.say(LONG)
        indices = player.table.layout.index_boxes(player.game.position)
        assert player.window.banners.shown
        for banner in player.window.banners.shown.values():
            check_whole(player, banner)
            assert not any(map(on_the_table(player, banner).overlap, indices)), text


def test_the_finish_button_covers_no_card(sit):
    player = sit(case("finish", finish="yes"), speed="off")
    for size in SIZES:
        player.window.resize(*size)
        QApplication.processEvents()
        cards = [player.table.layout.box(x, y) for x, y, *_ in player.table.places.values()]
        assert not any(map(on_the_table(player, player.banner).overlap, cards)), size


@pytest.mark.parametrize("text", [LONG * 2, "/" + "folder" * 30], ids=["sentences", "one word"])
def test_a_long_message_fits_and_moves_no_card(sit, text):
    player = sit(BEGUN, size=(320, 568))
    size = player.window.view.size()
    player.keys("N")
    label = "Zurück zum letzten noch gewinnbaren Zug"
    player.window.say(text, buttons=[(label, player.window.commands.rewind)], tone=Tone.BAD)
    player.settle()
    check_whole(player, player.message)
    assert (player.window.view.size(), player.window.width()) == (size, 320)


def test_a_click_goes_through_a_message_to_the_card_under_it(sit):
    player = sit()
    player.window.say(LONG, buttons=[("Peek", player.window.commands.peek)])
    message, stock = player.message, player.point(Pile.STOCK)
    place = message.geometry()
    place.moveTopLeft(message.parentWidget().mapFrom(player.window, stock))
    message.lie_at(place.translated(-20, -20))
    player.click(Pile.STOCK)
    assert player.line == "D"


def test_a_message_fades_when_stale_unless_it_offers_something(sit, qtbot):
    player = sit(BEGUN)
    timer = player.window.messages.stale_timer
    player.keys("Ctrl+C")
    assert timer.remainingTime() > 3000
    timer.start(0)
    qtbot.waitUntil(lambda: player.message is None)
    player.keys("N Ctrl+C")
    assert player.status.startswith("Copied") and not timer.isActive()


def test_a_message_said_again_while_it_fades_is_up_afresh(sit, qtbot):
    player = sit(BEGUN)
    player.keys("Ctrl+C")
    player.window.messages.stale_timer.start(0)
    qtbot.waitUntil(lambda: player.message.graphicsEffect() is not None)
    player.keys("Ctrl+C")
    assert player.message.graphicsEffect() is None


def test_pausing_hides_a_hints_words_with_the_cards(sit):
    player = sit(BEGUN)
    player.keys("H")
    player.wait_for_coach()
    player.keys("P")
    assert list(player.window.banners.shown) == ["round"]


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
    assert (player.game.position.is_won, player.banner) == (True, None)
    player.game.change(felt="blue")
    assert player.banner is None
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
    assert list(figures.values())[1:] == ["2:05", str(len(link.moves)), "1"]
    assert [f.tone is Tone.GOLD for f in player.banner.content.figures] == [True] * 3 + [False]
    check_whole(player, player.banner)
    assert heard[-1].startswith("You won! Score: ") and "Your best time!" in heard[-1]
    player.push("New deal")
    assert (player.banner, player.line) == (None, "")
