"""The SQLite file that holds rounds, results and settings."""
