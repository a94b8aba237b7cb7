"""Klondike solitaire for the desktop."""

__version__ = "3.0.0"
