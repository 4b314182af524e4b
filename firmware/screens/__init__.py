"""A file for each screen, and a folder for each game or larger errand."""

MOVED = {"new_name": "names"}  # Where the screens that older bookmarks name are now.
