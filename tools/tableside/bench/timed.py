"""An emulated device that times each press, and can be asked for its free heap."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from ..boards import Board
from ..simulator.flash import Flash
from ..simulator.uf2 import Uf2Device

_HOLD_MS = 600
_SLICE_MS = 1
_LONGEST_MS = 3000
_BETWEEN_PICTURES_MS = 40  # Longer than a garbage collection, which can come in the middle of one.
_SPARE_PIN = 22
_BLOCK_BYTES = 16
_HEAP_PROBE = f"""
import gc, machine, micropython
machine.Pin({_SPARE_PIN}, 0).irq(lambda _: (gc.collect(), micropython.mem_info()), 8)
"""


class Press(NamedTuple):
    """From the deciding edge to the last pixel of the first picture. Bots and progress bars draw later ones."""

    ms: float
    bus_bytes: int
    changed_bytes: int


class Heap(NamedTuple):
    free: int
    largest: int  # The largest free piece.


class TimedDevice(Uf2Device):
    """Only for four buttons. Without `probed`, the flash holds nothing but the install and its saves."""

    def __init__(self, board: Board, flash: Flash, uf2: Path, probed: bool = True) -> None:
        super().__init__(board, Flash(flash.image()), None, uf2=uf2)
        self.boot_code = _HEAP_PROBE if probed else ""
        self.presses: list[Press] = []
        self._release: tuple[str, float] | None = None

    def tap(self, button: str, ms: float = 80) -> None:
        start = self.pico.ms
        self.set_contact(button, True)
        if button in "cd":
            self.run(min(ms, _HOLD_MS))
            self.set_contact(button, ms > _HOLD_MS)
        self._release = (button, start + ms)
        self._time_the_answer()
        self._release = None
        self.run(max(0, start + ms - self.pico.ms))
        self.set_contact(button, False)
        self.run(max(50, start + ms + 220 - self.pico.ms))

    def heap(self) -> Heap:
        """After a collection, once the device is at rest."""
        asked = self.console().count("max free sz")
        self._run_until_asleep()
        self.pico.pulse(_SPARE_PIN)
        self.run_until(lambda: self.console().count("max free sz") > asked, _LONGEST_MS)
        self.run(5)
        free, blocks = re.findall(r"(?s)GC: .*? free: (\d+).*?max free sz: (\d+)", self.console())[-1]
        return Heap(int(free), int(blocks) * _BLOCK_BYTES)

    def _run_until_asleep(self, is_enough: Callable[[], bool] = lambda: False) -> None:
        pico, busy_ms, until = self.pico, -1.0, self.pico.ms + _LONGEST_MS
        while pico.busy_ms - busy_ms > _SLICE_MS / 2 and pico.ms < until and not is_enough():
            busy_ms = pico.busy_ms
            self.run(_SLICE_MS)
            if self._release and pico.ms >= self._release[1]:  # Held through a slow answer, it would repeat.
                self.set_contact(self._release[0], False)

    def _time_the_answer(self) -> None:
        pico, panel = self.pico, self.panel
        assert panel
        edge_ms, bus_bytes, ram = pico.ms, pico.bus_bytes, bytes(panel.ram)
        self.run(2 * _SLICE_MS)
        self._run_until_asleep(lambda: edge_ms < pico.changed_ms < pico.ms - _BETWEEN_PICTURES_MS)
        changed = sum(old != new for old, new in zip(ram, panel.ram, strict=True))
        if changed:
            self.presses.append(Press(pico.changed_ms - edge_ms, pico.changed_bus_bytes - bus_bytes, changed))
        self._run_until_asleep()
