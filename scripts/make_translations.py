"""Brings the files in resources/translations up to date with the interface's text.

Name a language, such as `de`, to start a file for it.
"""

import subprocess
import sys
import sysconfig
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).parent.parent
FOLDER = ROOT / "resources" / "translations"


def collect(catalogue: Path) -> None:
    # English needs only its plurals: "%n move(s)" becomes "1 move" or "2 moves".
    plurals = ["-pluralonly"] if catalogue.stem == "klondike_en" else []
    sources = sorted(map(str, (ROOT / "klondike_qt").rglob("*.py")))
    options = ["-silent", "-no-obsolete", "-locations", "none", *plurals]
    _run("lupdate", *options, *sources, "-ts", str(catalogue))
    if plurals:
        _spell_out_plurals(catalogue)


def _spell_out_plurals(catalogue: Path) -> None:
    tree = ElementTree.parse(catalogue)
    for message in tree.iter("message"):
        source, [forms] = message.findtext("source", ""), message.findall("translation")
        if forms.attrib.pop("type", None):  # New, so no irregular form is overwritten.
            for form, ending in zip(forms, ("", "s"), strict=True):
                form.text = source.replace("(s)", ending)
    tree.write(catalogue, "utf-8", xml_declaration=True)


def compile_catalogue(catalogue: Path) -> None:
    _run("lrelease", "-silent", str(catalogue))


def _run(tool: str, *arguments: str) -> None:
    subprocess.run([Path(sysconfig.get_path("scripts"), f"pyside6-{tool}"), *arguments], check=True)


if __name__ == "__main__":
    new = {FOLDER / f"klondike_{language}.ts" for language in ("en", *sys.argv[1:])}
    for path in sorted(new | set(FOLDER.glob("*.ts"))):
        collect(path)
        compile_catalogue(path)
