"""Number Chain at the table. These constants are read without loading the game: see docs/adding-a-game.md."""

REQUESTS = ("flip", "pivot", "penalty")
HAS_PRACTICE = True
GUIDES = ("help", "referee")
MOVED = {"sheet": "results"}
