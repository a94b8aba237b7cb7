"""What `make_player.py` trains the fair player with."""
