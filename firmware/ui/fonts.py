"""The fonts, and fitting text to a width. They hold ASCII and the icons below; anything else shows as `?`."""

from micropython import const

from ..hardware.native import typeset
from . import glyphs

# In SMALL and BOLD.
UP = "\x01"
DOWN = "\x02"
LEFT = "\x03"
RIGHT = "\x04"
CROWN = "\x07"
TICK = "\x0e"
CROSS = "\x0f"
ARROW = "\x10"
ELLIPSIS = "\x15"

_WIDEST_GLYPH = const(8)

# Shared by all text: drawing allocates nothing for each glyph.
STRIP_COLUMNS = 256
STRIP = bytearray(STRIP_COLUMNS)


class Font:
    """At most eight rows high, so that a line of text is one row of bytes. Each glyph ends in a blank column."""

    def __init__(self, data: bytes, height: int) -> None:
        self._data = data
        self.height = height

    def width(self, text: str) -> int:
        """In pixels. It also leaves the text's columns in STRIP, ready to be drawn."""
        codes = text.encode()
        return typeset(codes, len(codes), self._data, STRIP) - 1 if codes else 0

    def fit(self, text: str, width: int) -> str:
        """`text`, cut short with an ellipsis if it is too wide."""
        if self.width(text) <= width:
            return text
        return self.start(text, width - self.width(ELLIPSIS) - 1).rstrip() + ELLIPSIS

    def start(self, text: str, width: int) -> str:
        """As much of the start as fits, and at least a character."""
        while len(text) > 1:
            over = self.width(text) - width
            if over <= 0:
                break
            text = text[: max(1, len(text) - 1 - (over - 1) // _WIDEST_GLYPH)]
        return text


class TallFont:
    """Digits of one width, for `Canvas.digits`."""

    def __init__(self, characters: str, pictures: bytes, width: int, height: int) -> None:
        self.characters = characters
        self._pictures = pictures
        self._size = len(pictures) // len(characters)
        self.width = width
        self.height = height
        self.pitch = width + 2

    def picture(self, character: str) -> bytes:
        at = self.characters.index(character) * self._size
        return self._pictures[at : at + self._size]


TINY = Font(glyphs.TINY_COLUMNS, 5)  # Capitals, digits and a little punctuation.
SMALL = Font(glyphs.SMALL_COLUMNS, 8)
BOLD = Font(glyphs.BOLD_COLUMNS, 8)
MEDIUM = TallFont(*glyphs.MEDIUM_PICTURES)
LARGE = TallFont(*glyphs.LARGE_PICTURES)
