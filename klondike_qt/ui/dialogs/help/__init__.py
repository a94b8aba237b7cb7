"""The How to play dialog."""
