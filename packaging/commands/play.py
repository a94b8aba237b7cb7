"""The bundle's `klondike`."""

import os
import sys

from klondike_qt.__main__ import main

# Programs that the game starts, a file manager say, must not load the bundle's libraries.
if sys.platform == "linux":
    os.environ.pop("LD_LIBRARY_PATH", None)
    if "LD_LIBRARY_PATH_ORIG" in os.environ:
        os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG")
os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"

sys.exit(main())
