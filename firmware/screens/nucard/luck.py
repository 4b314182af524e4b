"""The device's own draws. What comes of one is saved, never its seed, so a replay needs no chance."""

import os

from engine.chance import Chance


def fresh_chance() -> Chance:
    return Chance(int.from_bytes(os.urandom(6), "big"))
