"""Chooses the interface's language, and puts it in force with its dates and numbers."""

import os
from collections.abc import Collection, Iterable

from PySide6.QtCore import QLibraryInfo, QLocale, QTranslator
from PySide6.QtGui import QFontInfo
from PySide6.QtWidgets import QApplication

from klondike_qt.assets import asset

ENGLISH = "en"
OWN_NAMES = {
    "de": "Deutsch",
    "en": "English",
    "es": "Español",
    "fr": "Français",
    "it": "Italiano",
    "nl": "Nederlands",
    "pl": "Polski",
    "pt_BR": "Português (Brasil)",
    "ru": "Русский",
    "ja": "日本語",
    "zh_CN": "简体中文",
}

# Japanese and Chinese share signs but shape them differently, and Qt falls back on the first font
# that has a sign. These are for Windows, macOS and Linux.
FONTS = {
    "ja": ("Yu Gothic UI", "Hiragino Sans", "Noto Sans CJK JP", "Noto Sans JP", "IPAGothic"),
    "zh_CN": ("Microsoft YaHei UI", "PingFang SC", "Noto Sans CJK SC", "Noto Sans SC"),
}

_installed: list[QTranslator] = []


def shipped() -> list[str]:
    return [code for code in OWN_NAMES if asset("translations", f"klondike_{code}.qm").is_file()]


def in_use() -> str:
    return _installed[-1].objectName() if _installed else ENGLISH


def language_for(setting: str) -> str:
    """A setting that is empty, or names a language that isn't shipped, follows the system."""
    languages = shipped()
    return setting if setting in languages else best(_preferences(), languages)


def _preferences() -> list[str]:
    listed = os.environ.get("LANGUAGE", "").replace("_", "-").split(":")
    # Qt would make Simplified Chinese of the "zh" in Debian's "zh_TW:zh".
    return listed if "zh" in listed else QLocale.system().uiLanguages()


def best(preferences: Iterable[str], languages: Collection[str]) -> str:
    """The first of the system's preferences that one of the languages serves, in any region."""
    by_tongue = {code.partition("_")[0]: code for code in languages}
    traditional = False
    for tag in preferences:
        if QLocale(tag).script() is QLocale.Script.TraditionalHanScript:
            traditional = True
        # Qt and some desktops follow "zh-TW" with a bare "zh", which the player never chose.
        elif not (traditional and tag == "zh") and (code := by_tongue.get(tag.partition("-")[0])):
            return code
    return ENGLISH


def locale_for(language: str, system: QLocale) -> QLocale:
    """The system's own formats where they are in this language, and otherwise the language's."""
    # British formats put the day first and start the week on Monday, as most of the world does.
    usual = QLocale("en_GB" if language == ENGLISH else language)
    if system.language() is not usual.language():
        return usual
    regional = QLocale(system.name())  # The system may take its dates from another language.
    return system if system.monthName(1) == regional.monthName(1) else regional


def catalogue(language: str) -> QTranslator:
    translator = QTranslator()
    translator.setObjectName(language)
    translator.load(str(asset("translations", f"klondike_{language}.qm")))
    return translator


def _fall_back_on(families: Iterable[str]) -> None:
    font = QApplication.font()
    font.setFamilies([QFontInfo(font).family(), *families])
    QApplication.setFont(font)


def install_translations(setting: str = "") -> None:
    """What is on show already keeps its words."""
    language = language_for(setting)
    if language in FONTS or in_use() in FONTS:
        _fall_back_on(FONTS.get(language, ()))
    QLocale.setDefault(locale_for(language, QLocale.system()))
    while _installed:
        QApplication.removeTranslator(_installed.pop())
    _installed.append(catalogue(ENGLISH))  # Only the plural forms. It lies under any other.
    if language != ENGLISH:
        qt = QTranslator()
        qt.load(f"qtbase_{language}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
        _installed.extend((qt, catalogue(language)))
    for translator in _installed:
        QApplication.installTranslator(translator)
