"""The `klondike` command."""

import gc
import sys

from klondike_qt.arguments import parse


def main() -> int:
    gc.disable()  # Loading makes many objects and no garbage, so collecting would only delay it.
    arguments = parse(sys.argv[1:])
    from klondike_qt.desktop.display import start_qt

    qt = start_qt(headless=arguments.screenshot is not None)
    from klondike_qt import app  # It needs Qt's libraries, which are now known to be there.

    gc.freeze()
    gc.enable()
    return app.screenshot(qt, arguments) if arguments.screenshot else app.play(qt, arguments)


if __name__ == "__main__":
    sys.exit(main())
