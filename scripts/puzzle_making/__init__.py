"""The steps of make_puzzles.py."""
