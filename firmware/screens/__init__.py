"""A file for each screen, and a folder for each game or larger subject."""
