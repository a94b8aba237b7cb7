"""Lessons and puzzles, free of Qt."""
