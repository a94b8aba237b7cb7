"""The bundle's `klondike-solve`."""

import sys

from klondike_qt.command.cli import main

sys.exit(main())
