"""Three habits of MicroPython's heap that the program has to allow for. docs/architecture.md has the figures."""

import gc
import sys

from micropython import const

_GARBAGE_WHILE_BOOTING = const(48_000)
_GARBAGE_AFTERWARDS = const(16_000)
_GAPS = const(12)
_GAP_BYTES = const(200)
_NAMES_BEFORE_GROWTH = const(2540)
_GROWTH_BYTES = const(15_400)
_NAMES_IN_A_PRESS = const(500)  # More than one press can load.


def limit_garbage(is_booting: bool) -> None:
    """Unless told, MicroPython collects only when the heap is full. Code loaded by then is strewn all over it."""
    gc.threshold(_GARBAGE_WHILE_BOOTING if is_booting else _GARBAGE_AFTERWARDS)  # type: ignore[attr-defined]


def hold_gaps() -> list[bytes]:
    """Fill the heap's lowest gaps. Hold them while making something that will stay, and then let them go.

    MicroPython searches for room from the bottom of the heap. With no gaps there, a press takes 3 ms longer.
    """
    return [bytes(_GAP_BYTES) for _ in range(_GAPS)]


class NameTable:
    """MicroPython keeps every name that it has ever loaded, in a table that grows by one large piece.

    Late in an evening no piece of the heap would be large enough, so room is set aside at the start.
    """

    def __init__(self) -> None:
        self._room = bytes(_GROWTH_BYTES) if sys.implementation.name == "micropython" else None

    def grow_if_nearly_full(self) -> None:
        """Call it after each press. It gives up the room, and makes up names until the table has taken it."""
        if not self._room:
            return
        # A name's `id` is eight times its place in the table. This module's own is among the first.
        names = max(map(id, sys.modules)) - id(__name__) >> 3
        if names > _NAMES_BEFORE_GROWTH - _NAMES_IN_A_PRESS:
            self._room = None
            gc.collect()
            for number in range(_NAMES_BEFORE_GROWTH - names):
                hasattr(self, hex(number))
