"""A matrix keypad. At rest every row is low, so that any key wakes the loop, which then scans."""

from machine import Pin
from micropython import const

from ..timers import ticks_diff, ticks_ms
from .switches import SETTLE_MS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .sleep import Sleeper

_SCAN_MS = const(10)


class Matrix:
    """The same interface as Switches. Keys are numbered along each row in turn."""

    def __init__(self, rows: list[int], columns: list[int], sleeper: "Sleeper") -> None:
        self._sleeper = sleeper
        # Open drain: two keys in a column must not short a high row to a low one.
        self._rows = [Pin(number, Pin.OPEN_DRAIN, value=0) for number in rows]
        self._columns = [Pin(number, Pin.IN, Pin.PULL_UP) for number in columns]
        self._changes: list[tuple[int, int, int]] = []
        self._scanning = self._active = self.was_blind = False
        self.down = self._read()
        self._changed_at = [ticks_ms() - SETTLE_MS] * len(self.down)
        for pin in self._columns:
            pin.irq(self._on_edge, Pin.IRQ_FALLING, hard=True)

    def take(self) -> tuple[int, int, int] | None:
        return self._changes.pop(0) if self._changes else None

    def scan(self, always: bool) -> int | None:
        if not self._active and all([pin.value() for pin in self._columns]):
            return None
        now, keys = ticks_ms(), self._read()
        # Three keys held down can make a fourth read as down, so a reading of three or more is ignored.
        trusted = sum(keys) < 3
        self._active = any(keys)
        for key, down in enumerate(keys):
            if 0 <= ticks_diff(now, self._changed_at[key]) < SETTLE_MS:
                self._active = True
            elif down != self.down[key] and trusted:
                self.down[key], self._changed_at[key] = down, now
                self._changes.append((key, down, now))
                self._active = self._sleeper.woken = True
        return _SCAN_MS if self._active else None

    def _read(self) -> list[bool]:
        self._scanning = True
        keys: list[bool] = []
        for row in self._rows:
            row.value(1)
        for row in self._rows:
            row.value(0)
            keys += [not pin.value() for pin in self._columns]
            row.value(1)
        for row in self._rows:
            row.value(0)
        self._scanning = False
        return keys

    def _on_edge(self, pin: Pin) -> None:
        if not self._scanning:
            self._sleeper.woken = True
