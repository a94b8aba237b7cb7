"""Draws the cards, the felt and the icons."""
