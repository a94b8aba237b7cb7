"""Reads the reference tables in tests/cases."""

import csv
from pathlib import Path

CASES = Path(__file__).parent.parent / "cases"


def rows(name):
    with (CASES / f"{name}.tsv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
