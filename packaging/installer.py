"""Wraps the Windows bundle in an installer. NSIS can do that on Linux too."""

from pathlib import Path

import texts
from product import AUTHORS, PACKAGING, VERSION
from tools import BuildError, run, size_of

TOOLS = {"makensis": "NSIS"}
NSIS_LANGUAGES = {
    "en": "English",  # The first serves on a system in any other language.
    "de": "German",
    "es": "SpanishInternational",
    "fr": "French",
    "it": "Italian",
    "ja": "Japanese",
    "nl": "Dutch",
    "pl": "Polish",
    "pt_BR": "PortugueseBR",
    "ru": "Russian",
    "zh_CN": "SimpChinese",
}


def make(bundle: Path, work: Path, output: Path) -> Path:
    if not (bundle / "klondike.exe").exists():
        raise BuildError(f"{bundle} is not a Windows bundle")
    package = output / f"klondike-{VERSION}-windows-setup.exe"
    (work / "languages.nsh").write_text(languages(), encoding="utf-8-sig")
    values = {
        "LANGUAGES": work / "languages.nsh",
        "VERSION": VERSION,
        "AUTHORS": AUTHORS,
        "FILES": bundle / "*",
        "KIBIBYTES": size_of(bundle) // 1024,
        "ICON": work / "icons" / "klondike.ico",
        "SIDE_PANEL": work / "icons" / "side.bmp",
        "OUTPUT": package,
    }
    defines = [f"-D{name}={value}" for name, value in values.items()]
    script = PACKAGING / "windows" / "installer.nsi"
    run("makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, script)
    return package


def languages() -> str:
    """NSIS's own file for each language, and the installer's texts in it."""
    lines = []
    by_language: dict[str, dict[str, str]] = {"en": {}, **texts.translations()}
    for code, own in by_language.items():
        language = NSIS_LANGUAGES[code]
        lines.append(f"!insertmacro MUI_LANGUAGE {language}")
        for name, english in texts.INSTALLER.items():
            text = own.get(english, english).format(version=VERSION)
            quoted = text.replace("$", "$$").replace('"', '$\\"')
            lines.append(f'LangString {name} ${{LANG_{language.upper()}}} "{quoted}"')
    return "\n".join(lines) + "\n"
