"""A file for each screen, with a folder for each game."""
