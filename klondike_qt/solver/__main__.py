import sys

from klondike_qt.command.cli import main

if __name__ == "__main__":
    sys.exit(main())
