"""Fuzzes the link reader: any text gives a LinkError, or a link that round-trips.

A table must also read back from its lines and, once filled in, be fit for the solver.

Needs atheris, which is no dependency of the game. Arguments go to libFuzzer:

    PYTHONPATH=. python scripts/fuzz_links.py -max_total_time=600
"""

import csv
import sys
import tempfile
from pathlib import Path
from random import Random

import atheris

with atheris.instrument_imports(include=["klondike_qt"]):
    from klondike_qt.engine import LinkError, read_link
    from klondike_qt.engine.reading import table_forms  # noqa: F401  # Or it would load uncovered.

from klondike_qt.engine.rules import Rules
from klondike_qt.engine.tables import fill_unknown, write_table
from klondike_qt.solver import solve

CASES = Path(__file__).parent.parent / "tests" / "cases"
# Coverage cannot see into a regular expression, so the fuzzer is told the words.
WORDS = (
    "klondike:// klondike: deal/ ?draw= &moves= &beat= &time= &amp; draw turn one three "
    "%2F %00 %ff%fe .D AHF KS7 1,000,000 1,00,000 ６１７ ٦١٧ ² ½ − ’ “ \u200b \ufdfa ß İ ı "
    "ſ \u212a table/ /vegas /three-pass Classic passes pass "
    "&pass=2 &helped=1 &stock= &waste= &home= XX ?? "
    "| 1: 7: stock: waste: home: empty 10 ♠ ♥\ufe0f 011 134 [] {} null 1e999 "
    '"stock": "waste": "foundation": "foundations": "draw": "variant": "pass": "10d" "KS" "XX"'
)
LONGEST_MESSAGE = 200


def check(data: bytes) -> None:
    # Bytes that are not UTF-8 reach the reader this way from a command line.
    text = data.decode(errors="surrogateescape")
    rules = list(Rules)[len(data) % len(Rules)]
    try:
        link = read_link(text, rules.draw, rules.variant)
    except LinkError as error:
        message = str(error)
        assert message.isprintable() and len(message) <= LONGEST_MESSAGE, ascii(message)
    else:
        assert read_link(str(link), 4 - link.draw, "vegas") == link, link
        if link.table:
            assert read_link(write_table(link.table), 4 - link.draw) == link.start, link
        solve(fill_unknown(link, Random(0)).position(), states=20)


def seeds() -> list[str]:
    texts = ["klondike://deal/617?draw=3&beat=120&time=300&helped=1", "deal 617, Vegas, draw 3"]
    for name in ("typed-deals", "typed-tables", "wins"):
        with (CASES / f"{name}.tsv").open(encoding="utf-8", newline="") as file:
            _, *rows = csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        texts += [row[0].replace("\\n", "\n").replace("\\r", "\r") for row in rows]
        texts += [row[1] + "&moves=D" for row in rows if row[1].startswith("klondike:")]
    return texts


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        corpus, words = Path(scratch, "corpus"), Path(scratch, "words")
        corpus.mkdir()
        for number, text in enumerate(seeds()):
            (corpus / str(number)).write_bytes(text.encode())
        escaped = ("".join(f"\\x{byte:02x}" for byte in word.encode()) for word in WORDS.split())
        words.write_text("".join(f'"{word}"\n' for word in escaped))
        flags = [f"-dict={words}", "-timeout=5", *sys.argv[1:]]
        atheris.Setup([sys.argv[0], str(corpus), *flags], check)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
