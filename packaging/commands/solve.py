"""The bundle's `klondike-solve`."""

import sys

from klondike_qt.solver.cli import main

sys.exit(main())
