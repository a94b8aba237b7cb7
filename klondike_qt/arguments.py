"""Reads the command line, with no need of Qt or a display."""

import re
import sys
from typing import NamedTuple

from klondike_qt.engine import LinkError, read_link
from klondike_qt.engine.rules import CLASSIC, DRAW_MODES, VARIANTS

SMALLEST_SIDE, LARGEST_SIDE = 320, 8192


class Arguments(NamedTuple):
    deal: str | None = None
    draw: int | None = None
    screenshot: str | None = None
    size: tuple[int, int] = (1280, 800)
    variant: str | None = None


def parse(words: list[str]) -> Arguments:
    if not words:
        return Arguments()  # The usual start, which needn't load argparse.
    import argparse

    from klondike_qt.saved_text import is_file_name, read_table_file

    parser = argparse.ArgumentParser("klondike", description="Klondike solitaire.")
    add = parser.add_argument
    add(
        "deal",
        nargs="?",
        metavar="NUMBER | LINK | TABLE",
        help="a deal from 1 to 1000000, a link, or a table in quotes",
    )
    add("--table", metavar="FILE", help="a file that holds a table, or - for standard input")
    add("--draw", type=int, choices=DRAW_MODES, help="cards per draw, unless the text says")
    add("--variant", type=str.lower, choices=VARIANTS, help="for a number or table that names none")
    add("--screenshot", metavar="FILE", help="draw the window to a PNG, store nothing and exit")
    add("--size", metavar="WxH", help="the screenshot's size (default: 1280x800)")
    add("--version", action="store_true", help="show the version and exit")
    given = parser.parse_args(words)
    if given.version:
        from klondike_qt.solver.exact.build import version

        print(f"klondike {version()}")
        parser.exit()

    arguments = Arguments(given.deal, given.draw, given.screenshot, variant=given.variant)
    if given.deal and is_file_name(given.deal):
        parser.exit(2, f"klondike: {given.deal!r}: To open a file, use --table FILE.\n")
    if given.table is not None:
        if given.deal is not None:
            parser.error("give a deal or --table, not both")
        try:
            arguments = arguments._replace(deal=read_table_file(given.table))
        except OSError as error:
            parser.exit(2, f"klondike: {given.table!r}: {error.strerror or error}.\n")
    if given.screenshot == "":
        parser.error("--screenshot needs a file name")
    if given.size is not None:
        size = _size(given.size)
        if not given.screenshot or size is None:
            parser.error(
                f"--size goes with --screenshot and looks like 1280x800, "
                f"each side from {SMALLEST_SIDE} to {LARGEST_SIDE}"
            )
        arguments = arguments._replace(size=size)
    if problem := _problem(arguments):
        if not _clicked_link(arguments):
            parser.exit(2, f"klondike: {problem}\n")
        if sys.stderr:
            print(f"klondike: {problem}", file=sys.stderr)
    return arguments


def _size(text: str) -> tuple[int, int] | None:
    found = re.fullmatch(r"\s*([0-9]{1,5})\s*[xX×]\s*([0-9]{1,5})\s*", text)
    if found and all(SMALLEST_SIDE <= int(side) <= LARGEST_SIDE for side in found.groups()):
        return int(found[1]), int(found[2])
    return None


def _problem(arguments: Arguments) -> LinkError | None:
    """Why the deal can't open. Moves need only be legal in the mode that the game may be in."""
    problems, text = [], "1" if arguments.deal is None else arguments.deal
    modes = (1,) if arguments.screenshot else DRAW_MODES
    for draw in (arguments.draw,) if arguments.draw else modes:
        try:
            read_link(text, draw, arguments.variant or CLASSIC)
        except LinkError as error:
            problems.append(error)
        else:
            return None
    return problems[0]


def _clicked_link(arguments: Arguments) -> bool:
    """A link clicked in a chat has no terminal, so only the window can say what is wrong."""
    at_terminal = sys.stderr is not None and sys.stderr.isatty()
    is_link = (arguments.deal or "").lower().startswith("klondike:")
    return is_link and not at_terminal and not arguments.screenshot
