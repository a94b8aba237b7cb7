"""Loads the interface's language."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from klondike_qt.assets import asset


def install_translations(app: QCoreApplication) -> None:
    folder = str(asset("translations"))
    # English holds only the plural forms, and lies under any other language.
    english, local, qt = QTranslator(app), QTranslator(app), QTranslator(app)
    if english.load("klondike_en", folder):
        app.installTranslator(english)
    if local.load(QLocale(), "klondike", "_", folder) and not local.language().startswith("en"):
        app.installTranslator(local)
        qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if qt.load(QLocale(), "qtbase", "_", qt_folder):
            app.installTranslator(qt)
