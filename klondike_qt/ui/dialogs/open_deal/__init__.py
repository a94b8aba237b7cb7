"""The Open deal dialog."""
