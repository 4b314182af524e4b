"""NUCARD at the table. These constants are read without loading the game: see docs/adding-a-game.md."""

REQUESTS = (
    "pick_bearer",
    "name_digit",
    "cover_card",
    "clear_note",
    "tender",
    "defend",
    "withdraw",
    "win",
    "end_play",
    "score",
)
HAS_PRACTICE = True
GUIDES = ("help", "referee")
MOVED = {"tender": "play", "standings": "places"}
