"""The exact search: it knows every card, and says whether a position can be won."""
