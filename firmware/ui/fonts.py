"""The fonts, and fitting text to a width. They hold ASCII and the icons below; anything else shows as `?`."""

from ..native import typeset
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


# Shared by all text: drawing allocates nothing for each glyph.
STRIP_COLUMNS = 256
STRIP = bytearray(STRIP_COLUMNS)


class Font:
    """At most eight rows high, so that a line of text is one row of bytes. Each glyph ends in a blank column."""

    def __init__(self, data: bytes, height: int) -> None:
        self._data = data
        self.height = height

    def width(self, text: str) -> int:
        """It also leaves the text's columns in STRIP."""
        codes = text.encode()
        return typeset(codes, len(codes), self._data, STRIP) - 1 if codes else 0

    def fit(self, text: str, width: int) -> str:
        """`text`, cut short with an ellipsis if it is too wide."""
        if self.width(text) <= width:
            return text
        return self.start(text, width - self.width(ELLIPSIS) - 1).rstrip() + ELLIPSIS

    def wrap(self, text: str, width: int) -> list[str]:
        """Break at spaces and newlines, and inside a word only when it is wider than a line."""
        lines = []
        space = self.width(" ") + 2
        for paragraph in text.split("\n"):
            line, used = "", 0
            for word in paragraph.split():
                wide = self.width(word)
                if line and used + space + wide <= width:
                    line, used = line + " " + word, used + space + wide
                    continue
                if line:
                    lines.append(line)
                while wide > width:
                    lines.append(self.start(word, width))
                    word = word[len(lines[-1]) :]
                    wide = self.width(word)
                line, used = word, wide
            lines.append(line)
        return lines

    def start(self, text: str, width: int) -> str:
        """As much of the start as fits, and at least a character."""
        text = text[: max(2, width // 2)]
        while len(text) > 1 and self.width(text) > width:
            text = text[:-1]
        return text


class TallFont:
    """Digits of one width, for `Canvas.digits`."""

    def __init__(self, pictures: dict[str, bytes], width: int, height: int) -> None:
        self.pictures = pictures
        self.width = width
        self.height = height
        self.pitch = width + 2


TINY = Font(glyphs.TINY_COLUMNS, 5)  # Capitals, digits and a little punctuation.
SMALL = Font(glyphs.SMALL_COLUMNS, 8)
BOLD = Font(glyphs.BOLD_COLUMNS, 8)
MEDIUM = TallFont(glyphs.MEDIUM_PICTURES, 12, 18)  # 0-9 A-D ? # + -
LARGE = TallFont(glyphs.LARGE_PICTURES, 28, 40)  # 0-9 ? -
