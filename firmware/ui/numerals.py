"""A number, as large as the body allows."""

from micropython import const

from .canvas import BOTTOM, TOP, WIDTH, Canvas
from .fonts import MEDIUM

MOST_DIGITS = 2 * (WIDTH // MEDIUM.pitch)
_MOST_LARGE = const(4)
_WIDEST_PITCH = const(30)


def draw_number(canvas: Canvas, number: str) -> None:
    """Fill the body with 1 to MOST_DIGITS digits."""
    if len(number) <= _MOST_LARGE:
        from .large_numerals import draw_large  # Few numbers are this short.

        draw_large(canvas, number, WIDTH // 2)
        return
    across = (len(number) + 1) // 2
    pitch = min(_WIDEST_PITCH, WIDTH // across)
    left = (WIDTH - pitch * (across - 1) - MEDIUM.width) // 2
    for at, digit in enumerate(number):
        y = TOP if at < across else BOTTOM - MEDIUM.height
        canvas.picture(MEDIUM.picture(digit), left + at % across * pitch, y, MEDIUM.width, MEDIUM.height)
