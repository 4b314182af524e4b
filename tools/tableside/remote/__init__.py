"""Talking to a real board, through mpremote."""
