"""The picture, and the ways of drawing on it."""

from framebuf import MONO_HMSB, MONO_VLSB, FrameBuffer

from .fonts import MEDIUM, SMALL, STRIP, Font, TallFont

# The panel's last column stays dark, so that the picture can drift into it against burn-in.
WIDTH = 127
HEIGHT = 64

# A screen's body lies between the header (yellow on two-colour panels) and the labels.
TOP = 16
BOTTOM = 54

# How text lies about its x.
FROM = 0
CENTRED = 1
UP_TO = 2

_INVERT = FrameBuffer(bytearray((1, 0)), 2, 1, MONO_VLSB)


class Canvas:
    """Draws into `frame`, laid out as the panel wants it: `by_rows` of pixels, or else by pages."""

    def __init__(self, frame: bytearray, by_rows: bool) -> None:
        self._frame = frame
        self._format = MONO_HMSB if by_rows else MONO_VLSB
        self._pixels = FrameBuffer(frame, WIDTH + 1, HEIGHT, self._format)
        self._blank = bytes(len(frame))

    def clear(self) -> None:
        self._frame[:] = self._blank

    def fill(self, x: int, y: int, width: int, height: int, lit: bool = True) -> None:
        self._pixels.fill_rect(x, y, width, height, lit)

    def pill(self, x: int, y: int, width: int, height: int) -> None:
        """A lit rectangle with rounded corners."""
        self.fill(x + 1, y, width - 2, height)
        self.fill(x, y + 1, 1, height - 2)
        self.fill(x + width - 1, y + 1, 1, height - 2)

    def outline(self, x: int, y: int, width: int, height: int, lit: bool = True) -> None:
        """The edge of a pill."""
        self.fill(x + 1, y, width - 2, 1, lit)
        self.fill(x + 1, y + height - 1, width - 2, 1, lit)
        self.fill(x, y + 1, 1, height - 2, lit)
        self.fill(x + width - 1, y + 1, 1, height - 2, lit)

    def picture(self, pages: bytes, x: int, y: int, width: int, height: int) -> None:
        """Replace a rectangle with a MONO_VLSB picture, dark pixels and all."""
        self._pixels.blit(FrameBuffer(bytearray(pages), width, height, MONO_VLSB), x, y)

    def text(self, text: str, x: int, y: int, font: Font = SMALL, align: int = FROM, lit: bool = True) -> int:
        """Draw one line with its top at `y`, over what is there. Return its width."""
        width = font.width(text)
        if width:
            self._stamp(FrameBuffer(STRIP, min(width, 256), font.height, MONO_VLSB), x - width * align // 2, y, lit)
        return width

    def digits(self, text: str, x: int, y: int, font: TallFont = MEDIUM, align: int = FROM, lit: bool = True) -> None:
        """As `text`, in a tall font. Anything that it lacks, such as a space, leaves a blank."""
        x -= (len(text) * font.pitch - 2) * align // 2
        for character in text:
            if character in font.pictures:
                self._stamp(
                    FrameBuffer(bytearray(font.pictures[character]), font.width, font.height, MONO_VLSB), x, y, lit
                )
            x += font.pitch

    def lines(self, lines: list[str], x: int, y: int, align: int = FROM) -> None:
        """Small text at the usual spacing. The body holds four lines."""
        for line in lines:
            self.text(line, x, y, SMALL, align)
            y += 9

    def drift(self) -> None:
        """Move the whole picture one column to the right."""
        copy = FrameBuffer(bytearray(self._frame), WIDTH + 1, HEIGHT, self._format)
        self.clear()
        self._pixels.blit(copy, 1, 0)

    def _stamp(self, source: FrameBuffer, x: int, y: int, lit: bool) -> None:
        if lit:
            self._pixels.blit(source, x, y, 0)
        else:
            self._pixels.blit(source, x, y, 1, _INVERT)
