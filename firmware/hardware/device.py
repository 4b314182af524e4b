"""A board's hardware, put together and kept going."""

from machine import Pin
from micropython import const

from .buses import I2cBus
from .clock_module import ClockModule
from .controls import Controls
from .display import REFRESH_MS, Display
from .radio import HAS_RADIO, power_down
from .sleep import Sleeper

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..timers import Timers

# No display: the LED blinks twice and pauses, one step each REFRESH_MS.
_BLINKS = (0, 0, 0, 1, 0, 1, 0)
_RADIO_SETTLES_MS = const(40_000)  # radio.power_down says why.


class Device:
    def __init__(self, board: "dict[str, Any]", timers: "Timers") -> None:
        self.board = board
        self.timers = timers
        self.sleeper = Sleeper()
        self.display = Display(board["panel"])
        bus = self.display.bus
        self.clock_module = ClockModule(bus.i2c) if isinstance(bus, I2cBus) else None
        self.controls = Controls(board["controls"], self.sleeper)
        self.has_radio = HAS_RADIO
        self.invitation: tuple[str, str, str] | None = None  # While phones are served: network, password, address.
        self._radio_on = False
        self._radio_timer = timers.add(self._power_down)
        self._misses = self._led = 0
        self._tending = timers.add(self._tend_display, 0)

    @property
    def radio_on(self) -> bool:
        """Set by whoever switches the access point on or off. It rules out deep sleep and reading VSYS."""
        return self._radio_on

    @radio_on.setter
    def radio_on(self, is_on: bool) -> None:
        self._radio_on = is_on
        self._radio_timer.start(_RADIO_SETTLES_MS)

    def _power_down(self) -> None:
        if HAS_RADIO and not self._radio_on:
            power_down()

    def _tend_display(self) -> None:
        self._tending.start(REFRESH_MS)  # First, so that even an error here cannot end the tending.
        display = self.display
        if display.lit or not display.connected:
            display.refresh()
        blink = 0
        if display.connected:
            self._misses = 0
        else:
            if self._misses % (10 * len(_BLINKS)) == 0:
                print(f"No display answers at {display.wiring}. Check its wires; still trying.")
            if display.lit:
                blink = _BLINKS[self._misses % len(_BLINKS)]
            self._misses += 1
        if blink != self._led:  # On a Pico W the LED is on the radio chip, and any write powers that up.
            self._led = blink
            Pin("LED", Pin.OUT).value(blink)
            self._radio_timer.start(_RADIO_SETTLES_MS)
