"""Which language is in force, and what does and doesn't change with it."""

import shutil
from datetime import date

import pytest
from PySide6.QtCore import QCoreApplication, QLocale
from PySide6.QtWidgets import QApplication

from klondike_qt.assets import asset
from klondike_qt.engine import read_link
from klondike_qt.game.export import history_csv
from klondike_qt.game.rounds import Ending, Mark, Outcome
from klondike_qt.ui import translation
from klondike_qt.ui.actions import Command
from klondike_qt.ui.translation import OWN_NAMES, best, locale_for
from klondike_qt.ui.wording import joined, names, sharing
from support.dialogs import record
from support.games import new_game
from support.tour import speaking


@pytest.fixture
def german(english, monkeypatch, tmp_path):
    """Ships one other language, whose only German is Qt's own."""
    folder = tmp_path / "translations"
    folder.mkdir()
    for code in ("en", "de"):
        shutil.copy(asset("translations", "klondike_en.qm"), folder / f"klondike_{code}.qm")
    with speaking("en"), monkeypatch.context() as patched:
        patched.setattr(translation, "asset", tmp_path.joinpath)
        yield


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
    ],
)
def test_dates_and_numbers_follow_the_language_in_use(language, system, formats):
    assert locale_for(language, QLocale(system)).name() == formats


def test_a_language_chosen_in_settings_is_in_force_from_the_next_start(german, sit):
    player = sit(stored=True, language="en")
    player.window.commands.settings.trigger()
    box = QApplication.activeModalWidget().language
    assert [box.itemText(row) for row in range(1, box.count())] == ["Deutsch", "English"]
    assert not box.note.isVisible()
    box.setCurrentText("Deutsch")
    assert box.note.isVisible() and "next time" in box.note.text()
    assert translation.in_use() == "en"
    QApplication.activeModalWidget().reject()
    player.app.close()

    sit(stored=True)
    assert translation.in_use() == "de"
    assert (names.day(date(2027, 3, 1)), names.number(1234)) == ("1 März", "1.234")
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "Abbrechen"


@pytest.mark.parametrize(("listed", "language"), [("zh_TW:zh", "en"), ("zh:en", "zh_CN")])
def test_a_bare_zh_is_simplified_only_if_it_comes_first(listed, language, monkeypatch):
    monkeypatch.setattr(translation, "shipped", lambda: list(OWN_NAMES))
    monkeypatch.setenv("LANGUAGE", listed)
    assert translation.language_for("") == language


def test_a_language_that_is_not_shipped_follows_the_system(german):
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
