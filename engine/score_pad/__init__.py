"""A score pad for games that are scored in rounds."""
