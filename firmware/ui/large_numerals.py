"""A short number that fills the body's height."""

from .canvas import TOP, Canvas
from .large_font import LARGE


def draw_large(canvas: Canvas, number: str, centre: int) -> None:
    """LARGE is two rows taller than the body, so each digit is drawn as three bands that overlap by a row."""
    wide = LARGE.width
    x = centre - (len(number) * LARGE.pitch - 2) // 2
    for digit in number:
        pages = LARGE.picture(digit)
        canvas.picture(pages[: 2 * wide], x, TOP, wide, 16)
        canvas.picture(pages[2 * wide : 3 * wide], x, TOP + 15, wide, 8)
        canvas.picture(pages[3 * wide :], x, TOP + 22, wide, 16)
        x += LARGE.pitch
