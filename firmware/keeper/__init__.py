"""The game in progress, undo, and who is playing. No pixels, pins or wording."""
