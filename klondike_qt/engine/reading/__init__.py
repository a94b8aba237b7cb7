"""The parts of `read_link`. Those that read tables load only when a table is met."""
