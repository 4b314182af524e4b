"""What the practice screens need to know of this game."""

from .choices import RULES as RULES
