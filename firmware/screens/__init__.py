"""A file for each screen, and a folder for each game or larger errand."""

# Where the screens that older bookmarks name are now.
MOVED = {"names": "names.seating", "new_name": "names.new_name"}
