"""Brings the files in resources/translations up to date with the interface's text.

Name a language, such as `de`, to start a file for it.
"""

import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).parent.parent
FOLDER = ROOT / "resources" / "translations"


def collect(catalogue: Path) -> None:
    # English needs only its plurals: "%n move(s)" becomes "1 move" or "2 moves".
    plurals = ["-pluralonly"] if catalogue.stem == "klondike_en" else []
    sources = sorted(map(str, (ROOT / "klondike_qt").rglob("*.py")))
    options = ["-silent", "-no-obsolete", "-locations", "none", *plurals]
    _run("lupdate", *options, *sources, "-ts", str(catalogue))


def compile_catalogue(catalogue: Path) -> None:
    _run("lrelease", "-silent", str(catalogue))


def _run(tool: str, *arguments: str) -> None:
    subprocess.run([Path(sysconfig.get_path("scripts"), f"pyside6-{tool}"), *arguments], check=True)


if __name__ == "__main__":
    new = {FOLDER / f"klondike_{language}.ts" for language in ("en", *sys.argv[1:])}
    for path in sorted(new | set(FOLDER.glob("*.ts"))):
        collect(path)
        compile_catalogue(path)
