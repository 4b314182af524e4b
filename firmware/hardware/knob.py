"""A rotary encoder, counted in its interrupts and read in the loop."""

from machine import Pin, disable_irq, enable_irq

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .sleep import Sleeper

# By old state << 2 | new state. Bounce steps back and forth, and so cancels itself.
_STEP = (0, -1, 1, 0, 1, 0, 0, -1, -1, 0, 0, 1, 0, 1, -1, 0)


class Knob:
    def __init__(self, a: int, b: int, steps_per_detent: int, sleeper: "Sleeper") -> None:
        self._a, self._b = Pin(a, Pin.IN, Pin.PULL_UP), Pin(b, Pin.IN, Pin.PULL_UP)
        self._steps_per_detent = steps_per_detent
        self._sleeper = sleeper
        self._state = self._a.value() << 1 | self._b.value()
        self._counted = False
        self._steps = self._detents = self._direction = 0
        for pin in (self._a, self._b):
            pin.irq(self._on_edge, Pin.IRQ_FALLING | Pin.IRQ_RISING, hard=True)

    def take(self) -> int:
        """Detents since the last call, clockwise positive."""
        state = disable_irq()
        detents, self._detents = self._detents, 0
        enable_irq(state)
        return detents

    def scan(self) -> None:
        """After deep sleep, when edges are lost: any movement counts as one detent, which wakes the screen."""
        state = self._a.value() << 1 | self._b.value()
        if state != self._state:
            self._state, self._steps, self._detents, self._counted = state, 0, 1, not self._rests_at(state)
            self._sleeper.woken = True

    def _on_edge(self, pin: Pin) -> None:
        """A hard interrupt: it must not allocate."""
        state = self._a.value() << 1 | self._b.value()
        if state ^ self._state == 3:
            self._steps += 2 * self._direction  # An edge was missed; a knob that fast has not turned back.
        elif state != self._state:
            self._direction = _STEP[self._state << 2 | state]
            self._steps += self._direction
        self._state = state
        # Counting only at rest keeps the count in step with the clicks, whatever was missed.
        if self._rests_at(state):
            size = self._steps_per_detent
            detents = 0 if self._counted else (abs(self._steps) + size // 2) // size
            self._detents += detents if self._steps > 0 else -detents
            self._steps = 0
            self._counted = False
            self._sleeper.woken = True

    def _rests_at(self, state: int) -> bool:
        return state == 3 or self._steps_per_detent == 1 or (self._steps_per_detent == 2 and state == 0)
