"""What Review and Train share: a table to try moves on, and the notes beside it."""
