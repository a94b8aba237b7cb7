"""The klondike-solve command."""

import argparse
import errno
import io
import math
import os
import sys
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import cast

from klondike_qt.command.answers import Answer
from klondike_qt.command.batch import Batch, JobMaker
from klondike_qt.command.items import Entry, Item
from klondike_qt.command.lists import read_arguments, read_list, read_table
from klondike_qt.command.report import Report
from klondike_qt.command.verdicts import verdict_on
from klondike_qt.engine import Link
from klondike_qt.engine.rules import CLASSIC, DRAW_MODES, VARIANTS, Rules
from klondike_qt.saved_text import read_lines
from klondike_qt.solver.exact.build import version
from klondike_qt.solver.exact.solving import Cancel

CANNOT_WRITE, BAD_ITEM, INTERRUPTED = 1, 2, 130
_READER_LEFT = (errno.EPIPE, errno.EINVAL)  # As when piped to `head`. The second is Windows'.


def main(arguments: Sequence[str] | None = None) -> int:
    if sys.stdout is None:
        sys.exit("klondike-solve: standard output is closed")
    sys.stderr = sys.stderr or io.StringIO()
    try:
        return _run(_parser().parse_intermixed_args(arguments))
    except KeyboardInterrupt:
        # Not sys.exit, which would wait for a thread that is writing to a full pipe.
        os._exit(INTERRUPTED)
    except OSError as error:
        # Python would fail again when it flushed standard output on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno not in _READER_LEFT:
            print(f"klondike-solve: {error.strerror or error}", file=sys.stderr)
        return CANNOT_WRITE


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="klondike-solve",
        description="Says whether Klondike deals, positions or tables can be won, "
        "with every card known.",
        epilog="In a line of moves, D is a draw; AHF sends the ace of hearts to its foundation; "
        "TC5 moves the ten of clubs to column 5. To step through a line in the game, open "
        "klondike://deal/NUMBER?draw=N&moves=LINE, then use Undo and Redo. "
        "The exit status is 2 if any item was bad. The other items are still solved.",
        allow_abbrev=False,
    )
    add = parser.add_argument
    add(
        "items",
        nargs="*",
        metavar="NUMBER|FIRST-LAST|LINK|TABLE",
        help="what to solve (default: read a list from standard input)",
    )
    add(
        "--table",
        action="append",
        default=[],
        metavar="FILE",
        help="a file that holds a table in any form, or - for standard input",
    )
    add("--draw", type=int, choices=DRAW_MODES, default=1, help="unless an item says (default: 1)")
    add(
        "--variant",
        type=str.lower,
        choices=VARIANTS,
        default=CLASSIC,
        help="for a number or table that names none; a link names its own (default: classic)",
    )
    add("--seconds", type=_seconds, metavar="S", help="time for each search (default: no limit)")
    add("--jobs", type=_jobs, default=1, metavar="N", help="positions at a time (default: 1)")
    add("--json", action="store_true", help="print one JSON object a line")
    ask = partial(parser.add_mutually_exclusive_group().add_argument, action="store_true")
    ask("--rate", help="say how hard each winnable deal is for a person")
    ask("--advise", help="give the best move and the chance, knowing only the cards seen")
    ask("--review", help="judge each of a link's moves, and find the one that lost the round")
    ask("--skill", help="sum up the rounds that the links hold: each game's skill and habits")
    add("--version", action="version", version=f"%(prog)s {version()}")
    return parser


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not seconds > 0:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number above 0")
    return seconds


def _jobs(text: str) -> int:
    if not text.isdecimal() or len(text) > 4 or not int(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 to 9999")
    return int(text)


def _run(options: argparse.Namespace) -> int:
    rules = Rules.of(options.draw, options.variant)
    entries: Iterable[Entry]
    if options.items or options.table:
        tables = [read_table(file, rules) for file in options.table]
        entries = [*tables, *read_arguments(options.items, rules)]
        expected = sum(entry.size for entry in entries if isinstance(entry, Item))
    else:
        entries, expected = read_list(_input(), rules), None
    report, cancel = Report(options.json, expected), Cancel()
    job_for: JobMaker
    if options.skill:
        from klondike_qt.command.skill import Skills

        skills = Skills(cancel)
        job_for = skills.job_for
    else:
        job_for = partial(partial, _question(options, cancel))
    try:
        with Batch(options.jobs, report, cancel) as batch:
            for entry in entries:
                if isinstance(entry, Item):
                    for link in entry.links():
                        batch.ask(entry, link, job_for)
                else:
                    batch.remark(entry)
            batch.finish()
    finally:
        report.close()
    for fields, words in skills.sums() if options.skill else ():
        report.write(fields, words)
    report.summarize()
    return BAD_ITEM if report.complained else 0


def _question(options: argparse.Namespace, cancel: Cancel) -> Callable[[Link], Answer]:
    if options.advise:
        from klondike_qt.command.advice import advice_on

        return partial(advice_on, cancel=cancel)
    if options.review:
        from klondike_qt.command.reviews import review_of

        return partial(review_of, seconds=options.seconds, cancel=cancel)
    return partial(verdict_on, seconds=options.seconds, cancel=cancel, rated=options.rate)


def _input() -> Iterable[str]:
    if not isinstance(sys.stdin, io.TextIOWrapper):
        return sys.stdin or ()
    if sys.stdin.isatty():
        print("Enter a deal number, range, link or table on each line.", file=sys.stderr)
    return read_lines(cast(io.BufferedReader, sys.stdin.buffer))
