"""Fuzzes the link reader: any text gives a link that round-trips, or a LinkError.

Needs atheris, which is no dependency of the game. Arguments go to libFuzzer:

    PYTHONPATH=. python scripts/fuzz_links.py -max_total_time=600
"""

import csv
import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["klondike_qt"]):
    from klondike_qt.engine import LinkError, read_link

CASES = Path(__file__).parent.parent / "tests" / "cases"
# Coverage cannot see into a regular expression, so the fuzzer is told the words.
WORDS = (
    "klondike:// klondike: deal/ ?draw= &moves= &beat= &time= &amp; draw turn one three "
    "%2F %00 %ff%fe .D AHF KS7 1,000,000 1,00,000 ６１７ ٦١٧ ² ½ − ’ “ \u200b \ufdfa ß İ ı ſ \u212a"
)
LONGEST_MESSAGE = 200


def check(data: bytes) -> None:
    # Bytes that are not UTF-8 reach the reader this way from a command line.
    text = data.decode(errors="surrogateescape")
    try:
        link = read_link(text)
    except LinkError as error:
        message = str(error)
        assert message.isprintable() and len(message) <= LONGEST_MESSAGE, ascii(message)
    else:
        link.position()
        assert read_link(str(link), draw=4 - link.draw) == link, link


def seeds() -> list[str]:
    texts = ["klondike://deal/617?draw=3&beat=120&time=300"]
    for name in ("typed-deals", "wins"):
        with (CASES / f"{name}.tsv").open(encoding="utf-8", newline="") as file:
            _, *rows = csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        texts += [row[0] for row in rows]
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
