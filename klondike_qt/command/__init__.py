"""The klondike-solve command, free of Qt. Its flags and output are public, and its names not."""
