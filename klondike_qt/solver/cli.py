"""The klondike-solve command."""

import argparse
import errno
import io
import math
import os
import sys
from collections.abc import Iterable, Sequence
from functools import partial

from klondike_qt.engine import Link
from klondike_qt.solver.batch import Batch
from klondike_qt.solver.build import version
from klondike_qt.solver.items import Item, read_item
from klondike_qt.solver.report import Answer, Report
from klondike_qt.solver.solving import Cancel, Verdict, solve

CANNOT_WRITE, BAD_ITEM, INTERRUPTED = 1, 2, 130
_EXCERPT = 60
_READER_LEFT = (errno.EPIPE, errno.EINVAL)  # As when piped to `head`. The second is Windows'.


def main(arguments: Sequence[str] | None = None) -> int:
    if sys.stdout is None:
        sys.exit("klondike-solve: standard output is closed")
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
        description="Says whether Klondike deals or positions can be won, with every card known.",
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
        metavar="NUMBER|FIRST-LAST|LINK",
        help="what to solve (default: read standard input, one a line)",
    )
    add("--draw", type=int, choices=(1, 3), default=1, help="unless a link says (default: 1)")
    add("--seconds", type=_seconds, metavar="S", help="time for each position (default: no limit)")
    add("--jobs", type=_jobs, default=1, metavar="N", help="positions at a time (default: 1)")
    add("--json", action="store_true", help="print one JSON object a line")
    add("--rate", action="store_true", help="say how hard each winnable deal is for a person")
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
    items: Iterable[Item | str]
    if options.items:
        items = [_read(text, options.draw) for text in options.items]
        expected = sum(item.size for item in items if isinstance(item, Item))
    else:
        items, expected = (_read(line, options.draw) for line in _input() if line.strip()), None
    report, cancel, status = Report(options.json, expected), Cancel(), 0
    try:
        with Batch(options.jobs, report, cancel) as batch:
            for item in items:
                if isinstance(item, str):
                    batch.complain(item)
                    status = BAD_ITEM
                    continue
                for link in item.links():
                    batch.ask(partial(_answer, link, item.is_range, options, cancel))
            batch.finish()
    finally:
        report.hide_bar()
    report.summarize()
    return status


def _input() -> Iterable[str]:
    if isinstance(sys.stdin, io.TextIOWrapper):
        # Stray bytes spoil one item, not the run.
        sys.stdin.reconfigure(encoding="utf-8", errors="replace")
        if sys.stdin.isatty():
            print("Enter a deal number, range or link on each line.", file=sys.stderr)
    return sys.stdin or ()


def _read(text: str, draw: int) -> Item | str:
    """The item, or a complaint that names it."""
    try:
        return read_item(text, draw)
    except ValueError as error:
        name = text.strip()
        return f"{name[:_EXCERPT] + '...' if len(name) > _EXCERPT else name!r}: {error}"


def _answer(link: Link, in_range: bool, options: argparse.Namespace, cancel: Cancel) -> Answer:
    solution = solve(link.position(), seconds=options.seconds, cancel=cancel)
    if not options.rate or solution.verdict is not Verdict.WINNABLE:
        return Answer(link, solution, in_range)
    from klondike_qt.solver.difficulty import rate

    return Answer(link, solution, in_range, rate(link.deal, link.rules))
