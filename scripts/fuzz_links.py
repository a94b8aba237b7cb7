"""Fuzzes the reader, the command's lists, and --advise and --review on what the reader accepts.

Any text must give a LinkError, or a link that reads back the same. A table must also read back
from its lines and, once filled in, be fit for the solver.

Needs atheris, which is no dependency of the game. Arguments go to libFuzzer:

    PYTHONPATH=. python scripts/fuzz_links.py -max_total_time=600
"""

import csv
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from random import Random
from time import process_time

import atheris

with atheris.instrument_imports(include=["klondike_qt"]):
    from klondike_qt.command.items import Remark
    from klondike_qt.command.lists import read_arguments, read_list
    from klondike_qt.engine import Link, LinkError, read_link
    from klondike_qt.engine.reading import table_forms  # noqa: F401  # Or it would load uncovered.

from klondike_qt.command.advice import advice_on
from klondike_qt.command.answers import NoAnswerError
from klondike_qt.command.reviews import review_of
from klondike_qt.engine.cards import UNKNOWN
from klondike_qt.engine.rules import Rules
from klondike_qt.engine.tables import fill_unknown, write_table
from klondike_qt.solver import Cancel, solve

CASES = Path(__file__).parent.parent / "tests" / "cases"
# Coverage cannot see into a regular expression, so the fuzzer is told the words.
WORDS = (
    "klondike:// klondike: deal/ ?draw= &moves= &beat= &time= &amp; draw turn one three "
    "%2F %00 %ff%fe .D AHF KS7 1,000,000 1,00,000 ６１７ ٦١٧ ² ½ − ’ “ \u200b \ufdfa ß İ ı "
    "ſ \u212a table/ /vegas /three-pass Classic passes pass "
    "&pass=2 &helped=1 &stock= &waste= &home= XX ?? "
    "Talon: Deck: Deal: 1. 1) 8: <8S> -8S ♥J 13C 3rd last 3-card left # and to .. ; "
    "| 1: 7: stock: waste: home: empty 10 ♠ ♥\ufe0f 011 134 [] {} null 1e999 "
    '"stock": "waste": "foundation": "foundations": "draw": "variant": "pass": "10d" "KS" "XX"'
)
LONGEST_MESSAGE = 200
MOST_REVIEWED = 12  # Moves of a link.


class Coach:
    """It is slow, so it gets half the time, and only tables of a shape that it has not met."""

    def __init__(self) -> None:
        self.shapes: set[object] = set()
        self._free_at = 0.0

    def ask(self, link: Link) -> None:
        at, began = link.position(), process_time()
        piles = ((len(pile), pile.count(UNKNOWN)) for pile in (at.stock, at.waste))
        shape = (link.rules, not link.table, at.pass_number, at.face_down, *piles)
        if shape in self.shapes or began < self._free_at:
            return
        self.shapes.add(shape)
        with suppress(NoAnswerError):
            advice_on(link, Cancel()).as_words(brief=False)
        filled = fill_unknown(link._replace(moves=link.moves[:MOST_REVIEWED]), Random(0))
        # A table with no moves would leave nothing to judge.
        moves = filled.moves or tuple(filled.position().legal_moves()[:1])
        review_of(filled._replace(moves=moves), 0.2, Cancel()).as_words(brief=False)
        self._free_at = 2 * process_time() - began
        print(f"coached {len(self.shapes)}: {link}"[:100], file=sys.stderr)


COACH = Coach()


def check(data: bytes) -> None:
    # Bytes that are not UTF-8 reach the reader this way from a command line.
    text = data.decode(errors="surrogateescape")
    rules = list(Rules)[len(data) % len(Rules)]
    for entry in (*read_list(text.splitlines(), rules), *read_arguments([text], rules)):
        assert not (isinstance(entry, Remark) and "program failed" in entry.text), ascii(entry)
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
        COACH.ask(link)


def seeds() -> list[str]:
    texts = ["klondike://deal/617?draw=3&beat=120&time=300&helped=1", "deal 617, Vegas, draw 3"]
    texts += ["1-3, 101,102 and klondike://deal/5, Vegas # hard"]
    for name in ("typed-deals", "typed-tables", "written-tables", "wins"):
        with (CASES / f"{name}.tsv").open(encoding="utf-8", newline="") as file:
            _, *rows = csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        rows = [row[1:] for row in rows] if name == "written-tables" else rows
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
        flags = [f"-dict={words}", "-timeout=60", *sys.argv[1:]]
        atheris.Setup([sys.argv[0], str(corpus), *flags], check)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
