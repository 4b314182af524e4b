"""A name in the letters that the screen has."""

from micropython import const

_UNKNOWN = const("?")


def nearest(name: str) -> str:
    """In ASCII. A character with no likeness is left out, unless nothing else would be left."""
    if len(name.encode()) == len(name):
        return name
    from .letters import BLOCKS, LONGER

    plain = ""
    for letter in name:
        if letter < "\x80" or letter in LONGER:
            plain += LONGER.get(letter, letter)
            continue
        for first, likenesses in BLOCKS:
            if 0 <= ord(letter) - first < len(likenesses):
                plain += likenesses[ord(letter) - first].strip()
    return " ".join(plain.split()) or _UNKNOWN
