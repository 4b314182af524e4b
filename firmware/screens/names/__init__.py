"""The roster, and who sits where."""
