"""Typing a number on a keypad."""

from micropython import const

from ..timers import ticks_diff, ticks_ms
from .screen import Screen

_PAUSE_MS = const(3000)


class Typed(Screen):
    """A screen with a number that a keypad can type, a digit at a time."""

    typing = False  # Whether the next digit goes on the end of the number.
    _typed_at = 0

    def with_digit(self, value: int, digit: int, highest: int) -> int:
        """A digit starts a new number after a pause, or with a message if it would make this one too big."""
        now, longer = ticks_ms(), value * 10 + digit
        goes_on = self.typing and 0 <= ticks_diff(now, self._typed_at) < _PAUSE_MS
        self.typing, self._typed_at = True, now
        if goes_on and longer > highest:
            self.table.say(f"{longer} IS TOO MANY", f"Started again at {digit}")
        return longer if goes_on and longer <= highest else digit
