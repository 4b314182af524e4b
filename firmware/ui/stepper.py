"""A screen that sets one number.

less: one less    more: one more    digit: the number, a digit at a time
"""

from ..intents import WILD
from .canvas import TOP, Canvas
from .digits import Typed
from .large_numerals import draw_large


class Stepper(Typed):
    """A subclass gives `value` and `caption`, and says what `next` does."""

    value: int
    lowest = 0
    highest = 99

    def caption(self) -> list[str]:
        """Up to three short lines beside the number."""
        raise NotImplementedError

    def set(self, value: int) -> None:
        self.value = value

    def less(self) -> None:
        self._change(self.value - 1, False)

    def more(self) -> None:
        self._change(self.value + 1, False)

    def digit(self, digit: int) -> None:
        if digit != WILD:
            self._change(self.with_digit(self.value, digit, self.highest), True)

    def draw(self, canvas: Canvas) -> None:
        caption = self.caption()
        draw_large(canvas, str(self.value), 44)
        canvas.lines(caption, 92 if self.value > 99 else 80, TOP + 20 - 9 * len(caption) // 2)

    def _change(self, value: int, typing: bool) -> None:
        self.typing = typing
        if self.lowest <= value <= self.highest and value != self.value:
            self.set(value)
