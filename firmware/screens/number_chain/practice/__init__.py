"""What the practice screens need to know of this game."""
