from itertools import combinations

import pytest
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QApplication, QMenu, QMenuBar, QWidget

from klondike_qt.engine import read_link
from klondike_qt.engine.moves import DRAW
from klondike_qt.engine.rules import Rules
from klondike_qt.game.entries import Mark
from klondike_qt.ui.art.felt import FELTS
from klondike_qt.ui.colours import READABLE, contrast
from klondike_qt.ui.look import Look, tones_of
from klondike_qt.ui.translation import shipped
from klondike_qt.ui.wording import names
from support.games import auto_move, case, play_to
from support.tour import speaking

BEGUN = "klondike://deal/1?draw=1&moves=AHF.D"
CROWDED = "klondike://deal/1000000/vegas?draw=3&beat=120&time=185"
SIZES = [(320, 320), (320, 568), (568, 320), (510, 500), (800, 600), (1366, 768), (1920, 1080)]


def parts(player):
    return [part for part in player.window.bar.findChildren(QWidget) if part.isVisible()]


def test_the_figures_follow_the_round_and_the_settings(sit):
    player = sit("klondike://deal/1?moves=AHF")
    assert list(player.figures.values()) == ["1", "0:00", "1"]
    player.game.change(show_clock=False, show_score=True)
    assert list(player.figures.items())[1:] == [("Moves", "1"), ("Score", "15")]
    assert player.window.bar.figures["score"].accessibleName() == "Score: 15"


def test_the_clock_ticks_by_itself(sit, qtbot):
    player = sit(BEGUN)
    player.game.clock.now += 2
    qtbot.waitUntil(lambda: player.figures["Time"] == "0:02")


def test_every_figure_is_on_one_line_in_a_wide_window(sit):
    player = sit(CROWDED, size=(1920, 1080), show_chance=True, show_verdict=True)
    labels = player.window.bar.figures.values()
    assert len(labels) >= 9 and all(label.isVisible() for label in labels)
    assert len({(part.y(), part.height()) for part in parts(player)}) == 1
    assert player.window.bar.buttons["can_win"].captioned


def test_nothing_in_the_bar_is_cut_or_overlaps_at_any_width(sit):
    player = sit(CROWDED, show_chance=True, show_verdict=True)
    bar = player.window.bar
    for size in [*SIZES, *((width, 500) for width in range(330, 1400, 130))]:
        player.window.resize(*size)
        QApplication.processEvents()
        boxes = [part.geometry() for part in parts(player)]
        assert all(map(bar.rect().contains, boxes)), size
        assert not any(one.intersects(other) for one, other in combinations(boxes, 2)), size
        assert {"Time", "Money"} <= player.figures.keys()
        assert all(bar.buttons[name].isVisible() for name in ("new_deal", "undo", "hint"))


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("size", [(320, 568), (568, 320), (1100, 700), (1280, 900)])
def test_no_button_moves_as_the_round_goes_on(sit, size, language):
    with speaking(language):
        check_no_button_moves(sit(BEGUN, size=size, show_score=True))


def check_no_button_moves(player):
    buttons = player.window.bar.buttons.values()
    before = [(button.isVisible(), button.geometry()) for button in buttons]
    player.game.clock.run(player.game, 700)
    player.press(player.window.bar.buttons["hint"])
    player.wait_for_coach()
    assert player.figures["mark"] == names.mark(Mark.HELPED)
    assert [(button.isVisible(), button.geometry()) for button in buttons] == before


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_buttons_are_the_same_in_every_game_and_under_every_mark(sit, language):
    with speaking(language):
        plain = sit("1")
        others = [
            sit(CROWDED, show_chance=True, show_verdict=True),
            sit("klondike://deal/2/three-pass?draw=3"),
        ]
        auto_move(others[0].game, DRAW)
        others[1].game.open(read_link("klondike://deal/2/three-pass?draw=3&moves=D"))
        for size in SIZES:
            seen = []
            for player in (plain, *others):
                player.window.resize(*size)
                QApplication.processEvents()
                shown = filter(QWidget.isVisible, player.window.bar.buttons.values())
                seen.append([(button.text(), button.geometry()) for button in shown])
            assert seen[0] == seen[1] == seen[2], size


def test_the_deal_and_the_figures_to_beat_are_in_the_title_or_else_in_the_bar(sit):
    player = sit(CROWDED, size=(320, 568))
    title = "Klondike – Deal 1000000 – Vegas, draw 3 – To beat: 120 moves in 3:05"
    assert player.window.windowTitle() == title
    player.window.bar.fit(Look(), player.window.size(), low=False, with_menu=True, titled=False)
    assert {"1000000", "120", "3:05"} <= {*player.figures.values()}


def test_a_click_on_a_mark_explains_it(sit):
    player = sit(BEGUN)
    for change, mark, words in [
        (player.window.commands.copy_table.trigger, "With help", "but sets no record"),
        (lambda: auto_move(player.game, DRAW), "Coach played", "played a move in this round"),
        (lambda: player.game.open(read_link(BEGUN)), "Practice", "stays out of your statistics"),
    ]:
        change()
        assert player.figures["mark"] == mark
        player.press(player.window.bar.figures["mark"])
        assert words in player.status


def test_each_choice_has_one_place_in_the_menus(sit):
    def names_in(menu):
        return [action.iconText() for action in menu.actions() if not action.isSeparator()]

    window = sit().window
    game, _, coach, *_ = window.menus.top
    assert names_in(coach) == ["Hint", "Auto move", "Can I still win?", "Review", "Train", "Peek"]
    assert len(names_in(coach.actions()[-1].menu())) == 4
    assert "New deals are" not in names_in(game)
    assert "New deals are" in names_in(window.menus.of_games())


def test_the_first_window_offers_settings_in_every_language(sit):
    for language in shipped():
        with speaking(language):
            button = sit(BEGUN, size=(1280, 900)).window.bar.buttons["settings"]
            assert button.isVisible(), language


@pytest.mark.parametrize("size", [(320, 480), (568, 320), (1280, 800)])
def test_every_command_is_in_a_menu_at_any_size(sit, size):
    player = sit(BEGUN, size=size)
    window, commands = player.window, player.window.commands
    top = window.menuBar()
    if not top.isVisible():
        player.press(window.bar.buttons["menu"])
        top = QApplication.activePopupWidget()

    def listed(menu):
        actions = set(menu.actions())
        return actions.union(*(listed(action.menu()) for action in actions if action.menu()))

    assert set(window.actions()) - listed(top) == {
        commands.menu,
        commands.escape,
        commands.choose_game,
        commands.play_anyway,  # These two are buttons in the tutor's panel.
        commands.dismiss_tutor,
        *commands.modes.values(),  # Keys for what the game chooser does.
    }
    if isinstance(top, QMenu):
        top.close()


def test_each_game_is_one_click_from_the_game_button(sit):
    player = sit(BEGUN)
    for place, rules in enumerate(Rules):
        player.window.bar.game_button.setFocus()
        player.keys("Return")
        menu = QApplication.activePopupWidget()
        menu.setActiveAction(menu.actions()[place])
        player.keys("Return")
        assert player.game.round.rules is rules
    assert player.window.bar.game_button.accessibleName() == "Game: Vegas, Draw 3"


def test_the_daily_button_shows_how_todays_deal_stands(sit, monkeypatch):
    link = case("wins")
    monkeypatch.setattr("klondike_qt.game.model.daily_deal", lambda day, rules: link.deal)
    player = sit(speed="off", size=(1366, 768))
    button, seen = player.window.bar.buttons["daily"], {}
    for moves in (None, link.moves[:1], link.moves[1:]):
        if moves:
            player.game.open_daily(player.game.clock.today(), link.rules)
            play_to(player.game, link._replace(moves=moves))
        seen[button.accessibleDescription().split(" is ")[1]] = button.grab().toImage()
    assert list(seen) == ["waiting.", "in progress.", "won."]
    assert all(one != other for one, other in combinations(seen.values(), 2))


def test_full_screen_hides_the_menu_bar_and_keeps_the_menus(sit, qtbot):
    player = sit(BEGUN)
    window = player.window
    player.keys("F11")
    qtbot.waitUntil(window.menuBar().isHidden)
    assert window.bar.buttons["menu"].isVisible()
    player.keys("F11")
    qtbot.waitUntil(window.menuBar().isVisible)


def test_f10_opens_the_menus_where_the_menu_bar_is_the_systems(sit, monkeypatch):
    monkeypatch.setattr(QMenuBar, "isNativeMenuBar", lambda self: True)
    player = sit(BEGUN)
    player.keys("F10")
    menu = QApplication.activePopupWidget()
    assert [action.menu() for action in menu.actions()] == player.window.menus.top
    menu.close()


def test_the_frame_takes_the_felts_colour_and_leaves_the_table_its_room(sit):
    player = sit(BEGUN, size=(1366, 768))
    assert player.window.view.size().expandedTo(QSize(1366, 692)) == player.window.view.size()
    for felt, strongest in (("red", 0), ("green", 1), ("blue", 2)):
        player.game.change(felt=felt)
        image = player.window.grab().toImage()
        menus, bar = (image.pixelColor(1364, y) for y in (4, player.window.menuBar().height() + 9))
        assert menus == bar and max(bar.getRgb()[:3]) == bar.getRgb()[strongest]


@pytest.mark.parametrize("felt", [*(felt.light.name() for felt in FELTS.values()), "#767676"])
def test_the_frames_text_can_be_read_on_every_felt(felt):
    tones = tones_of(felt)
    for ground in (tones.window, tones.panel, tones.raised, tones.hover):
        assert min(contrast(ink, ground) for ink in (tones.text, tones.quiet)) >= READABLE
    for ground in (tones.window, tones.panel):
        inks = tones.accent, tones.good, tones.bad
        assert min(contrast(ink, ground) for ink in inks) >= READABLE
