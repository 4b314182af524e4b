"""An emulated device that times each press, and can be asked for its free heap."""

import re
from pathlib import Path
from typing import NamedTuple

from ..boards import Board
from ..simulator.flash import Flash
from ..simulator.uf2 import Uf2Device

_HOLD_MS = 600
_SLICE_MS = 1
_SPARE_PIN = 22
_HEAP_PROBE = f"""
import gc, machine
machine.Pin({_SPARE_PIN}, 0).irq(lambda _: (gc.collect(), print("heap", gc.mem_free())), 8)
"""


class Press(NamedTuple):
    """From the deciding edge to the last changed pixel."""

    ms: float
    bus_bytes: int
    changed_bytes: int


class TimedDevice(Uf2Device):
    """Only for four buttons. Without `probed`, the flash holds nothing but the install and its saves."""

    def __init__(self, board: Board, flash: Flash, uf2: Path, probed: bool = True) -> None:
        super().__init__(board, Flash(flash.image()), None, uf2=uf2)
        self.boot_code = _HEAP_PROBE if probed else ""
        self.presses: list[Press] = []

    def tap(self, button: str, ms: float = 80) -> None:
        start = self.pico.ms
        self.set_contact(button, True)
        if button in "cd":
            self.run(min(ms, _HOLD_MS))
            self.set_contact(button, ms > _HOLD_MS)
        self._time_the_answer()
        self.run(max(0, start + ms - self.pico.ms))
        self.set_contact(button, False)
        self.run(max(50, start + ms + 220 - self.pico.ms))

    def free_heap(self) -> int:
        """After a pause, and a collection."""
        self.run(1500)
        self.pico.pulse(_SPARE_PIN)
        self.run(100)
        return int(re.findall(r"heap (\d+)", self.console())[-1])

    def _time_the_answer(self) -> None:
        """Run until the CPU goes back to sleep."""
        pico, panel = self.pico, self.panel
        assert panel
        edge_ms, bus_bytes, ram = pico.ms, pico.bus_bytes, bytes(panel.ram)
        self.run(2 * _SLICE_MS)
        busy_ms = -1.0
        while pico.busy_ms - busy_ms > _SLICE_MS / 2 and pico.ms - edge_ms < 1000:
            busy_ms = pico.busy_ms
            self.run(_SLICE_MS)
        changed = sum(old != new for old, new in zip(ram, panel.ram, strict=True))
        if changed:
            self.presses.append(Press(pico.changed_ms - edge_ms, pico.changed_bus_bytes - bus_bytes, changed))
