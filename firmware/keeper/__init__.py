"""The game in progress, undo, who is playing, and filing results. No pixels, pins or wording."""
