"""The parts of `read_link`. They load when it is first called, and not at every start."""
