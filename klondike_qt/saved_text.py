"""Text from a file or a pipe, as editors and shells save it: UTF-8, 16 or 32, with any line end."""

import codecs
import io
import sys
from collections.abc import Iterator
from json import detect_encoding
from pathlib import Path

from klondike_qt.engine.links import MOST_TEXT


def read_lines(stream: io.BufferedIOBase) -> Iterator[str]:
    """Each line as soon as it ends.

    A text stream would not do: after a CR it waits for the next byte, in case that is an LF.
    """
    data = stream.read1()
    # It takes four bytes to tell the encoding, but a line as short as "1" must not wait for them.
    while len(data) < 4 and not data.endswith((b"\r", b"\n")) and (more := stream.read1()):
        data += more
    # Stray bytes spoil one line, not the run.
    decoder = codecs.getincrementaldecoder(detect_encoding(data))(errors="replace")
    line: list[str] = []
    while data:
        for piece in decoder.decode(data).splitlines(keepends=True):
            line.append(piece.splitlines()[0])
            if line[-1] != piece:
                yield "".join(line)
                line.clear()
        data = stream.read1()
    yield "".join(line) + decoder.decode(b"", final=True)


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
