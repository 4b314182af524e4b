"""A board's hardware, put together and kept going."""

from machine import Pin

from .controls import Controls
from .display import REFRESH_MS, Display
from .sleep import Sleeper

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..timers import Timers

# No display: the LED blinks twice and pauses, one step each REFRESH_MS.
_BLINKS = (0, 0, 0, 1, 0, 1, 0)


class Device:
    def __init__(self, board: "dict[str, Any]", timers: "Timers") -> None:
        self.board = board
        self.timers = timers
        self.sleeper = Sleeper()
        self.display = Display(board["panel"])
        self.controls = Controls(board["controls"], self.sleeper)
        self.radio_on = False  # Set by whoever switches it on. It rules out deep sleep and reading VSYS.
        self._misses = 0
        self._led: Pin | None = None
        self._tending = timers.add(self._tend_display, 0)

    def _tend_display(self) -> None:
        self._tending.start(REFRESH_MS)  # First, so that even an error here cannot end the tending.
        display = self.display
        if display.lit or not display.connected:
            display.refresh()
        if not display.connected:
            if self._misses % (10 * len(_BLINKS)) == 0:
                print(f"No display answers at {display.wiring}. Check its wires; still trying.")
            blink = _BLINKS[self._misses % len(_BLINKS)]
            if blink and not self._led:
                self._led = Pin("LED", Pin.OUT)  # Not sooner: the LED is the radio chip's, and boots it.
            if self._led:
                self._led.value(blink)
            self._misses += 1
        elif self._misses:
            self._misses = 0
            if self._led:
                self._led.value(0)
