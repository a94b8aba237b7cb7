"""The one panel on the felt: a message, a warning, or what the round calls for."""
