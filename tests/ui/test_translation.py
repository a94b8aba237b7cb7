"""Which language is in force, and what does and doesn't change with it."""

from datetime import date

import pytest
from PySide6.QtCore import QCoreApplication, QLocale
from PySide6.QtGui import QFontInfo
from PySide6.QtWidgets import QApplication
from shiboken6 import isValid

from klondike_qt.engine import read_link
from klondike_qt.game.entries import Ending, Mark, Outcome
from klondike_qt.game.export import history_csv
from klondike_qt.ui import translation
from klondike_qt.ui.actions import Command
from klondike_qt.ui.translation import OWN_NAMES, best, locale_for
from klondike_qt.ui.wording import joined, names, sharing
from support.dialogs import record
from support.games import new_game
from support.tour import speaking


@pytest.mark.parametrize(
    ("system", "language"),
    [
        ("de_AT", "de"),
        ("pt_PT", "pt_BR"),
        ("es_MX", "es"),
        ("zh_SG", "zh_CN"),
        ("zh", "zh_CN"),
        ("zh_TW", "en"),
        ("zh_HK", "en"),
        ("zh_TW zh ja_JP", "ja"),
        ("zh_TW zh_CN", "zh_CN"),
        ("en_GB de_DE", "en"),
        ("sv_SE de_DE en_US", "de"),
        ("sv_SE", "en"),
        ("C", "en"),
    ],
)
def test_the_systems_preferences_choose_the_language(system, language):
    tags = [
        tag
        for name in system.split()
        for tag in (QLocale(name).uiLanguages() if "_" in name else [name])
    ]
    assert best(tags, OWN_NAMES) == language


@pytest.mark.parametrize(
    ("language", "system", "formats"),
    [
        ("de", "de_AT", "de_AT"),
        ("de", "en_US", "de_DE"),
        ("en", "en_US", "en_US"),
        ("en", "ar_EG", "en_GB"),
        ("ja", "C", "ja_JP"),
        ("en", "C", "en_GB"),
    ],
)
def test_dates_and_numbers_follow_the_language_in_use(language, system, formats):
    assert locale_for(language, QLocale(system)).name() == formats


def choose_language(player, name):
    player.app.window.commands.settings.trigger()
    box = QApplication.activeModalWidget().language
    box.setCurrentText(name)
    return box


def test_a_language_chosen_in_settings_is_in_force_once_they_close(sit, qtbot):
    with speaking("en"):
        player = sit("klondike://deal/1?draw=1&moves=AHF.D", stored=True, language="en")
        app, round_, place = player.app, player.game.round, player.window.size()
        player.window.placed.emit(bytes(player.window.saveGeometry().toBase64()).decode())
        assert not choose_language(player, "English").note.isVisible()
        QApplication.activeModalWidget().reject()
        QApplication.processEvents()
        assert app.window is player.window

        for name, undo in (("Deutsch", "Rückgängig"), ("English", "Undo"), ("Polski", "Cofnij")):
            old = app.window
            assert choose_language(player, name).note.isVisible()
            QApplication.activeModalWidget().reject()
            qtbot.waitUntil(lambda old=old: not isValid(old))
            player.follow_window()
            assert player.window.commands.undo.iconText() == undo
            assert player.game.round is round_ and player.window.width() <= place.width()
        player.keys("U U Ctrl+Y")
        assert player.line == "AHF"

        app.close()
        translation.install_translations("en")
        assert sit("", stored=True).line == "AHF"
        assert translation.in_use() == "pl"


def test_qts_own_words_and_formats_come_with_the_language(english):
    with speaking("de"):
        assert (names.day(date(2027, 3, 1)), names.number(1234)) == ("1. März", "1.234")
        assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "Abbrechen"


def test_japanese_and_chinese_each_fall_back_on_their_own_fonts(english):
    usual = QFontInfo(QApplication.font()).family()
    for language, font in (("ja", "Yu Gothic UI"), ("zh_CN", "Microsoft YaHei UI")):
        with speaking(language):
            assert QApplication.font().families()[:2] == [usual, font]
    assert QApplication.font().families() == [usual]


@pytest.mark.parametrize(("listed", "language"), [("zh_TW:zh", "en"), ("zh:en", "zh_CN")])
def test_a_bare_zh_is_simplified_only_if_it_comes_first(listed, language, monkeypatch):
    monkeypatch.setattr(translation, "shipped", lambda: list(OWN_NAMES))
    monkeypatch.setenv("LANGUAGE", listed)
    assert translation.language_for("") == language


def test_a_language_that_is_not_shipped_follows_the_system():
    assert translation.language_for("../xx") == translation.language_for("") == "en"


@pytest.mark.parametrize("language", translation.shipped())
def test_what_is_shared_opens_anywhere_and_the_csv_never_changes(language, english):
    game = new_game("klondike://deal/123456/vegas?draw=3")
    start, win = game.round.start, Ending(Outcome.WON, 1234, 4321, 2500, Mark.HELPED)
    record(game, "WL", start.rules, score=2500)
    csv = history_csv(game.store, start.rules)
    with speaking(language):
        assert "123456" in names.deal(start)
        assert history_csv(game.store, start.rules) == csv
        messages = (
            sharing.challenge_message(start, win),
            sharing.daily_line(date(2027, 3, 1), start, win, 98, 1000),
        )
    link = sharing.challenge_link(start, win)
    for message in messages:
        assert message.endswith(f"\n{link}")
        for quoted in (
            "{}",
            "「{}」",
            "（{}）",
            "【{}】",
            "{}。",
            "{}、どう？",
            "{}，你呢？",
            "{}来玩",
            "„{}“",
            "« {} »",
        ):
            assert read_link(quoted.format(message)) == link, quoted


def test_sentences_join_as_their_script_has_it():
    assert joined("Won.", "", "Again?") == "Won. Again?"
    assert joined("勝ちです。", "もう一度？", "1") == "勝ちです。もう一度？1"


def test_a_mnemonic_in_brackets_stays_off_buttons(qapp):
    command = Command()
    command.setText("設定(&T)…")
    assert command.iconText() == "設定"
