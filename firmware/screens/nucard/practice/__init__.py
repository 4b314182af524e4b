"""What the practice screens need to know of this game."""

# In this order, so that imports nest no deeper than the Pico's stack allows.
from engine.nucard import match, referee  # noqa: F401

# isort: split
from engine.nucard import moves, surplus  # noqa: F401

# isort: split
from engine.nucard import expert  # noqa: F401
