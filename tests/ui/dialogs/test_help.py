import re
from pathlib import Path
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QPoint, Qt, QUrl
from PySide6.QtGui import QAction, QTextDocument
from PySide6.QtWidgets import QListWidget

from klondike_qt.assets import asset
from klondike_qt.engine import read_link
from klondike_qt.ui import theme
from klondike_qt.ui.actions import Actions
from klondike_qt.ui.colours import DARK, LIGHT
from klondike_qt.ui.dialogs.help import linked_text, reader
from klondike_qt.ui.dialogs.help.dialog import PAGES, HelpDialog
from klondike_qt.ui.dialogs.help.pictures import PICTURES
from support.dialogs import press

GUIDE = Path(__file__).parents[3] / "docs" / "playing.md"


def test_every_page_and_picture_is_used_and_nothing_points_elsewhere():
    assert {path.stem for path in asset("help", "en").iterdir()} == set(PAGES)
    text = "".join(map(reader.read_page, PAGES))
    assert set(re.findall('src="(.*?)"', text)) == {f"picture:{name}" for name in PICTURES}
    assert set(re.findall('href="(.*?)"', text)) <= {f"{name}.html" for name in PAGES}


def test_the_help_and_the_guide_list_every_key(window):
    actions = Actions(window).findChildren(QAction)
    keys = {key.toString() for action in actions for key in action.shortcuts()}
    keys = {key.replace("Return", "Enter") for key in keys}
    assert len(keys) > 25
    cells = re.findall("<th.*?>(.*?)</th>", reader.read_page("controls"))
    assert keys <= {key for cell in cells for key in cell.split(", ")}
    assert keys <= set(re.findall("`(.*?)`", GUIDE.read_text(encoding="utf-8")))


def test_a_translated_page_is_preferred_and_english_fills_the_gaps(tmp_path, monkeypatch):
    monkeypatch.setattr(reader, "asset", tmp_path.joinpath)
    monkeypatch.setattr(reader, "in_use", lambda: "de")
    for language, name in (("de", "rules"), ("en", "rules"), ("en", "coach")):
        (tmp_path / "help" / language).mkdir(parents=True, exist_ok=True)
        (tmp_path / "help" / language / f"{name}.html").write_text(language)
    assert (reader.read_page("rules"), reader.read_page("coach")) == ("de", "en")


def test_the_list_and_the_links_turn_pages(window, show):
    window.resize(1200, 800)
    dialog = show(HelpDialog(window))
    dialog.findChild(QListWidget).setFocus()
    press("Down Down Return")
    assert dialog.isVisible() and dialog.reader.toPlainText().startswith("Controls and keys")
    press("Tab Tab Return")
    assert dialog.reader.toPlainText().startswith("Glossary")
    assert dialog.findChild(QListWidget).currentItem().text() == "Glossary"


@pytest.mark.parametrize("width", [320, 568])
def test_no_page_scrolls_sideways_after_a_resize(window, show, width):
    dialog = show(HelpDialog(window))
    dialog.resize(width, 400)
    document, kind = dialog.reader.document(), QTextDocument.ResourceType.ImageResource
    picture = document.resource(kind, QUrl("picture:table"))
    assert width * 0.7 < picture.deviceIndependentSize().width() < width
    for number in range(len(PAGES)):
        dialog.topics.setCurrentIndex(number)
        assert document.size().width() <= dialog.reader.viewport().width(), PAGES[number]


def test_links_follow_the_appearance(window, show, qtbot):
    def link_colour():
        return dialog.reader.document().find("the coach").charFormat().foreground().color().name()

    dialog = show(HelpDialog(window))
    for appearance, colours in (("dark", DARK), ("system", LIGHT)):
        theme.current().choose(appearance)
        qtbot.waitUntil(lambda colours=colours: link_colour() == colours.accent)


def test_the_written_table_can_be_opened():
    (table,) = re.findall("<pre>(.*?)</pre>", reader.read_page("deals"), re.DOTALL)
    assert read_link(table).table.face_down == (0, 1, 2, 3, 4, 5, 6)


def test_a_click_follows_a_link(window, show, qtbot):
    dialog = show(HelpDialog(window))
    press("Tab")
    text, end = dialog.reader, dialog.reader.cursorRect().center()
    qtbot.mouseClick(text.viewport(), Qt.MouseButton.LeftButton, pos=end - QPoint(8, 0))
    assert dialog.topics.currentIndex() == PAGES.index("games")


def test_with_a_screen_reader_down_passes_every_line_and_cell(window, show, monkeypatch):
    monkeypatch.setattr(linked_text, "QAccessible", SimpleNamespace(isActive=lambda: True))
    dialog = show(HelpDialog(window))
    dialog.topics.setCurrentIndex(PAGES.index("controls"))
    text, stops = dialog.reader, [-1]
    while (at := text.textCursor().position()) > stops[-1]:
        stops.append(at)
        press("Down")
    passed = {text.document().findBlock(at).text() for at in stops[1:]}
    assert {"Controls and keys", "Left, Right", "Neighbouring pile", "Seeing the cards"} <= passed
    press("Up")
    assert text.textCursor().position() == stops[-2]
