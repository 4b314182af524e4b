"""Past games, and what they add up to."""

from .contents import Contents as Contents
