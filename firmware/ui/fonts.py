"""The fonts, and fitting text to a width. They hold ASCII and the icons below; anything else shows as `?`."""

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
DOT = "\x14"
ELLIPSIS = "\x15"


class Font:
    """Each glyph ends in `gap` blank columns."""

    def __init__(self, table: dict[int, bytes], height: int, gap: int) -> None:
        self.table = table
        self.height = height
        self.gap = gap
        self.pages = (height + 7) // 8

    def glyphs(self, text: str) -> list[bytes]:
        table = self.table
        try:
            return [table[code] for code in text.encode()]
        except KeyError:
            return [table.get(ord(character), table[ord("?")]) for character in text]

    def width(self, text: str) -> int:
        return max(0, len(b"".join(self.glyphs(text))) // self.pages - self.gap)

    def fit(self, text: str, width: int) -> str:
        """`text`, cut short with an ellipsis if it is too wide."""
        if self.width(text) <= width:
            return text
        return self._start(text, width - self.width(ELLIPSIS) - self.gap).rstrip() + ELLIPSIS

    def wrap(self, text: str, width: int) -> list[str]:
        """Break at spaces and newlines, and inside a word only when it is wider than a line."""
        lines = []
        space = self.width(" ") + 2 * self.gap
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
                    lines.append(self._start(word, width))
                    word = word[len(lines[-1]) :]
                    wide = self.width(word)
                line, used = word, wide
            lines.append(line)
        return lines

    def _start(self, text: str, width: int) -> str:
        used = -self.gap
        for count, glyph in enumerate(self.glyphs(text)):
            used += len(glyph)
            if used > width:
                return text[: max(1, count)]
        return text


TINY = Font(glyphs.TINY, 5, 1)  # Capitals, digits and a little punctuation.
SMALL = Font(glyphs.SMALL, 8, 1)
BOLD = Font(glyphs.BOLD, 8, 1)
MEDIUM = Font(glyphs.MEDIUM, 18, 2)  # 0-9 A-D ? # + -, each 12 wide.
LARGE = Font(glyphs.LARGE, 40, 2)  # 0-9 ? -, each 28 wide.
