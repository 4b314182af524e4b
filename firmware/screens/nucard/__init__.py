"""NUCARD at the table. These constants are read without loading the game: see docs/adding-a-game.md."""

HAS_PRACTICE = True
MOVED = {
    "draws": "bearer",
    "notes": "play",
    "tender": "play",
    "adding": "scoring",
    "counting": "scoring",
    "standings": "scoring",
}
