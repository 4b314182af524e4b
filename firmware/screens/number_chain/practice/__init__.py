"""What the practice screens need to know of this game."""

# In this order, so that imports nest no deeper than the Pico's stack allows.
from engine.number_chain import chains, match, moves, outlook  # noqa: F401

# isort: split
from engine.number_chain import expert  # noqa: F401
