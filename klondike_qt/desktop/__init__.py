"""What the game needs from the system it runs on."""
