"""Brings the files in resources/translations up to date with the interface's text.

Name languages, such as `de`, to start or update only those.
"""

import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import PySide6

ROOT = Path(__file__).parent.parent
FOLDER = ROOT / "resources" / "translations"
CAN_COLLECT = PySide6.__version_info__[:2] >= (6, 12)
TOO_OLD = "before PySide6 6.12, lupdate misses plural texts, and would drop their translations"


def collect(*catalogues: Path) -> None:
    sources = [*sorted((ROOT / "klondike_qt").rglob("*.py")), ROOT / "packaging" / "texts.py"]
    lupdate = ("lupdate", "-silent", "-no-obsolete", "-locations", "none", *map(str, sources))
    english = [path for path in catalogues if path.stem == "klondike_en"]
    if others := [path for path in catalogues if path not in english]:
        _run(*lupdate, "-ts", *others)
    for path in english:  # It needs only its plurals: "%n move(s)" becomes "1 move" or "2 moves".
        _run(*lupdate, "-pluralonly", "-ts", path)
        _spell_out_plurals(path)


def _spell_out_plurals(catalogue: Path) -> None:
    tree = ElementTree.parse(catalogue)
    for message in tree.iter("message"):
        source, [forms] = message.findtext("source", ""), message.findall("translation")
        if forms.attrib.pop("type", None):  # New, so no irregular form is overwritten.
            for form, ending in zip(forms, ("", "s"), strict=True):
                form.text = source.replace("(s)", ending)
    tree.write(catalogue, "utf-8", xml_declaration=True)


def compile_catalogues(*catalogues: Path) -> None:
    _run("lrelease", "-silent", *catalogues)


def _run(tool: str | Path, *arguments: str | Path) -> None:
    subprocess.run([Path(PySide6.__path__[0], tool), *arguments], check=True)


if __name__ == "__main__":
    if not CAN_COLLECT:
        sys.exit(f"make_translations: {TOO_OLD}")
    named = [FOLDER / f"klondike_{language}.ts" for language in sys.argv[1:]]
    paths = named or sorted(FOLDER.glob("*.ts"))
    collect(*paths)
    compile_catalogues(*paths)
