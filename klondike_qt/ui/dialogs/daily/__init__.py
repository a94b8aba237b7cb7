"""The Daily deal dialog."""
