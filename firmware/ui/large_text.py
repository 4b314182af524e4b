"""Small text at twice the size."""

from .canvas import Canvas
from .fonts import SMALL, STRIP

_DOUBLED = b"\x00\x03\x0c\x0f\x30\x33\x3c\x3f\xc0\xc3\xcc\xcf\xf0\xf3\xfc\xff"  # Four rows as eight.


def draw_doubled(canvas: Canvas, text: str, x: int, y: int) -> None:
    width = 2 * SMALL.width(text)
    pages = bytearray(2 * width)
    for at in range(0, width, 2):
        column = STRIP[at >> 1]
        pages[at] = pages[at + 1] = _DOUBLED[column & 15]
        pages[width + at] = pages[width + at + 1] = _DOUBLED[column >> 4]
    canvas.picture(bytes(pages), x, y, width, 16)
