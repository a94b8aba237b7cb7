"""The `klondike` command."""

import gc
import sys

from klondike_qt.arguments import parse
from klondike_qt.desktop.console import last_words_shown


def main() -> int:
    gc.disable()  # Starting makes many objects and no garbage, so collecting would only delay it.
    with last_words_shown():
        arguments = parse(sys.argv[1:])
    from klondike_qt.desktop.display import start_qt

    qt = start_qt(headless=arguments.screenshot is not None)
    # These need Qt's libraries, which are now known to be there.
    from PySide6.QtCore import QTimer

    from klondike_qt import app

    QTimer.singleShot(0, gc.freeze)  # What start-up made is there to stay.
    return app.screenshot(qt, arguments) if arguments.screenshot else app.play(qt, arguments)


if __name__ == "__main__":
    sys.exit(main())
