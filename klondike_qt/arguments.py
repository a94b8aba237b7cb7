"""Reads the command line, with no need of Qt or a display."""

import re
import sys
from typing import NamedTuple

from klondike_qt.engine import LinkError, read_link

SMALLEST_SIDE, LARGEST_SIDE = 320, 8192


class Arguments(NamedTuple):
    deal: str | None = None
    draw: int | None = None
    screenshot: str | None = None
    size: tuple[int, int] = (1280, 800)


def parse(words: list[str]) -> Arguments:
    if not words:
        return Arguments()  # The usual start, which needn't load argparse.
    import argparse

    parser = argparse.ArgumentParser("klondike", description="Klondike solitaire.")
    add = parser.add_argument
    add("deal", nargs="?", metavar="LINK | NUMBER", help="a deal from 1 to 1000000, or its link")
    add("--draw", type=int, choices=(1, 3), help="cards per draw, unless the link says")
    add("--screenshot", metavar="FILE", help="draw the window to a PNG, store nothing and exit")
    add("--size", metavar="WxH", help="the screenshot's size (default: 1280x800)")
    add("--version", action="store_true", help="show the version and exit")
    given = parser.parse_args(words)
    if given.version:
        from klondike_qt.solver.build import version

        print(f"klondike {version()}")
        parser.exit()

    arguments = Arguments(given.deal, given.draw, given.screenshot)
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
    problems = []
    modes = (1,) if arguments.screenshot else (1, 3)
    for draw in (arguments.draw,) if arguments.draw else modes:
        try:
            read_link("1" if arguments.deal is None else arguments.deal, draw)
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
