"""The roster, and who sits where. Each file but picking.py is a part."""
