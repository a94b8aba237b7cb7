"""Text from a file or a pipe, as editors and shells save it: UTF-8, 16 or 32, with any line end."""

import io
import os
import re
import sys
from collections.abc import Iterator
from functools import partial
from itertools import chain, islice
from json import detect_encoding
from pathlib import Path

from klondike_qt.engine.links import MOST_TEXT

MOST_LINE = 256 * 1024
_MOST_SKIPPED = 256  # Times that length, after which a line is taken to have no end.


def read_lines(stream: io.BufferedReader) -> Iterator[str]:
    """Each line as it ends, though a bare CR waits for the next byte in case that is an LF.

    Of a line longer than MOST_LINE, it gives only enough to show that. Raises EOFError if such a
    line seems to have no end.
    """
    if not (start := stream.peek(4)):
        return
    # Stray bytes spoil one line, not the run.
    text = io.TextIOWrapper(stream, detect_encoding(start), errors="replace")
    pieces = iter(partial(text.readline, MOST_LINE + 1), "")
    for line in pieces:
        if len(line.removesuffix("\n")) <= MOST_LINE:
            yield from line.splitlines()
            continue
        yield line
        if not any(piece.endswith("\n") for piece in islice(chain(pieces, "\n"), _MOST_SKIPPED)):
            raise EOFError


def is_file_name(text: str) -> bool:
    """Whether an argument was more likely meant for --table than as a deal."""
    has_ending = re.fullmatch(r"[^\n:?]*\.(?:txt|json|csv|tsv|xml|md)", text, re.IGNORECASE)
    exists = os.path.isfile(text)  # noqa: PTH113  # Path's would raise on a long text.
    return bool(has_ending) or (exists and any(map(str.isalpha, text)))


def read_table_file(name: str) -> str:
    """The text of a file, or of standard input for "-". Raises OSError.

    It stops once the text is sure to be too long for `read_link`, which then refuses it.
    """
    most = 4 * (MOST_TEXT + 2)
    if name == "-":
        data = sys.stdin.buffer.read(most) if sys.stdin else b""
    else:
        with Path(name).open("rb") as file:
            data = file.read(most)
    return data.decode(detect_encoding(data), errors="replace")
