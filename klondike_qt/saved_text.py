"""Text from a file or a pipe, as editors and shells save it: UTF-8, 16 or 32, with any line end."""

import io
import sys
from collections.abc import Iterator
from json import detect_encoding
from pathlib import Path

from klondike_qt.engine.links import MOST_TEXT


def read_lines(stream: io.BufferedReader) -> Iterator[str]:
    """Each line as it ends, though a bare CR waits for the next byte in case that is an LF."""
    if start := stream.peek(4):
        # Stray bytes spoil one line, not the run.
        for line in io.TextIOWrapper(stream, detect_encoding(start), errors="replace"):
            yield from line.splitlines()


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
