"""Drawing and navigation, with no knowledge of any game or board."""
