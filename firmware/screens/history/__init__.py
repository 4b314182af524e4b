"""Past games, and what they add up to. Each file but chart.py is a part."""
