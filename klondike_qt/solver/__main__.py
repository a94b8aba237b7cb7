import sys

from klondike_qt.solver.cli import main

if __name__ == "__main__":
    sys.exit(main())
