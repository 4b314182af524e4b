"""Past games: filing them, correcting them, standings and CSV."""
