"""Windows gives a windowed program no console, so what it would print there goes in a box."""

import io
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout

_WARNING_ICON, _INFORMATION_ICON = 0x30, 0x40


@contextmanager
def last_words_shown() -> Iterator[None]:
    """If the block exits the program, shows whatever it printed to a stream that is missing."""
    words = io.StringIO()
    try:
        with redirect_stdout(sys.stdout or words), redirect_stderr(sys.stderr or words):
            yield
    except SystemExit as ending:
        if words.getvalue():
            # A box wraps lines by itself, and its font would not keep the help's columns.
            text = re.sub(r"\n? {3,}", "  ", words.getvalue())
            show_box(text.strip(), is_fault=bool(ending.code))
        raise


def complain(text: str) -> None:
    if sys.stderr:
        print(text, file=sys.stderr, flush=True)
    else:
        show_box(text, is_fault=True)


def show_box(text: str, is_fault: bool) -> None:
    """The system's own, since Qt may be what has failed."""
    if sys.platform == "win32":
        import ctypes

        icon = _WARNING_ICON if is_fault else _INFORMATION_ICON
        ctypes.windll.user32.MessageBoxW(None, text, "Klondike", icon)
