"""Buttons from pins to ground, debounced in their interrupts so that a busy loop misses none.

The first edge counts at once, and the contact is then ignored while it settles.
"""

from array import array

from machine import Pin, disable_irq, enable_irq
from micropython import const

from ..timers import ticks_diff, ticks_ms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .sleep import Sleeper

SETTLE_MS = 15
_RING = const(32)


class Switches:
    """`take` gives each change as (key number, is down, ticks), oldest first."""

    def __init__(self, numbers: list[int], sleeper: "Sleeper") -> None:
        self._sleeper = sleeper
        self._ring = array("i", [0] * 2 * _RING)
        self._head = self._tail = 0
        self._unsettled = False
        self.was_blind = False  # Set before a flash write, which holds interrupts off and so may hide a whole tap.
        self._pins = [Pin(number, Pin.IN, Pin.PULL_UP) for number in numbers]
        self.down = [not pin.value() for pin in self._pins]
        self._changed_at = [ticks_ms() - SETTLE_MS] * len(numbers)
        for pin in self._pins:
            pin.irq(self._on_edge, Pin.IRQ_FALLING | Pin.IRQ_RISING, hard=True)

    def take(self) -> tuple[int, int, int] | None:
        if self._tail == self._head:
            return None
        at = self._tail
        self._tail = (at + 2) % (2 * _RING)
        return self._ring[at] >> 1, self._ring[at] & 1, self._ring[at + 1]

    def scan(self, always: bool) -> int | None:
        """Catch what moved while settling or, `always`, in deep sleep. Return the ms to the next scan."""
        self.was_blind = False
        if not (self._unsettled or always):
            return None
        state = disable_irq()
        try:
            self._unsettled = False
            for key, pin in enumerate(self._pins):
                self._observe(key, not pin.value())
        finally:
            enable_irq(state)
        return SETTLE_MS if self._unsettled else None

    def _on_edge(self, pin: Pin) -> None:
        """A hard interrupt: it must not allocate."""
        key = self._pins.index(pin)
        # An edge on a pin that is up again is noise, unless a whole tap can have passed unseen.
        self._observe(key, not pin.value() or (self.was_blind and not self.down[key]))

    def _observe(self, key: int, down: bool) -> None:
        now = ticks_ms()
        if 0 <= ticks_diff(now, self._changed_at[key]) < SETTLE_MS:
            self._unsettled = True
        elif down != self.down[key]:
            head = self._head
            self._unsettled = True
            if (head + 2) % (2 * _RING) != self._tail:
                self.down[key], self._changed_at[key] = down, now
                self._ring[head], self._ring[head + 1] = key << 1 | down, now
                self._head = (head + 2) % (2 * _RING)
                self._sleeper.woken = True
