"""The score pad at the table. docs/score-pad.md is its manual."""

GUIDES = ("help",)
REQUESTS = ("score", "set_limit", "play_on")
# The names in engine/score_pad/presets.py, repeated to spare loading it, and one for a table's own game.
PUBLIC_NAMES = ("uno", "6-nimmt", "flip-7", "skyjo", "hearts", "rummy-500", "five-crowns", "golf", "whot", "own")
