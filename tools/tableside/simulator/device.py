"""A simulated device as a person handles it, whichever runtime its firmware is on."""

import abc
import hashlib
from collections.abc import Callable
from typing import Any

from PIL import Image

from ..boards import Board
from ..errors import Failure
from .flash import Flash
from .panel import SIZE, Panel
from .wiring import contacts

_TAP_MS = 80
_HOLD_MS = 800
_AFTER_MS = 220
_BOOT_LIMIT_MS = 2000

# The knob's contacts (tra, trb) at each quarter of a clockwise cycle.
_QUARTERS = ((False, False), (True, False), (True, True), (False, True))


class Device(abc.ABC):
    """Starts switched off; `with` switches it on. Time passes only in `run`.

    Its random draws follow from `seed` and the saves that it starts with, so scripts repeat exactly.
    """

    panel: Panel | None
    has_busy_phones = False  # Whether guest/busy_socket.py plays four phones, once phones are on.

    def __init__(self, board: Board, flash: Flash | None = None, seed: str = "") -> None:
        self.board = board
        self.flash = flash or Flash()
        self.contacts = contacts(board)
        self.powered = False
        self._seed = seed + hashlib.sha256(repr(sorted(self.flash.files("data/").items())).encode()).hexdigest()
        self.boots = self._quarter = 0

    def __enter__(self) -> Any:
        self.power_on()
        return self

    def __exit__(self, *_: object) -> None:
        self.power_off()

    def power_on(self) -> None:
        """Return once there is a picture."""
        self.boots += 1
        if self.panel:
            self.plug_panel()
        self._boot(f"{self._seed}:{self.boots}")
        self.powered = True
        self.run_until(lambda: self.panel and self.panel.lit, _BOOT_LIMIT_MS)

    def power_off(self) -> None:
        """Pull the plug. `flash` is then as the firmware left it at that instant."""
        if self.powered:
            self.powered = False
            self._halt()

    def power_cycle(self) -> None:
        self.power_off()
        self.power_on()

    def run(self, ms: float) -> None:
        if self.powered:
            self._run(ms)
        if self.panel and self.panel.complaints:
            raise Failure(self.panel.complaints[0])

    def run_until(self, condition: Callable[[], object], limit_ms: int = 60_000) -> None:
        for _ in range(0, limit_ms, 10):
            self.run(10)
            if condition():
                return

    def tap(self, button: str, ms: float = _TAP_MS) -> None:
        self.set_contact(button, True)
        self.run(ms)
        self.set_contact(button, False)
        self.run(_AFTER_MS)

    def hold(self, button: str) -> None:
        self.tap(button, _HOLD_MS)

    def turn(self, detents: int, step_ms: float = 10, after_ms: float = _AFTER_MS) -> None:
        """Clockwise is positive."""
        controls = self.board["controls"]
        direction = -1 if (detents < 0) != controls["reverse"] else 1
        for _ in range(abs(detents) * controls["steps_per_detent"]):
            self._quarter = (self._quarter + direction) % 4
            for name, closed in zip(("tra", "trb"), _QUARTERS[self._quarter], strict=True):
                self.set_contact(name, closed)
            self.run(step_ms)
        self.run(after_ms)

    def plug_panel(self) -> None:
        self.panel = Panel(self.board["panel"]["chip"])

    def unplug_panel(self) -> None:
        self.panel = None

    def picture(self) -> Image.Image:
        return self.panel.picture() if self.panel and self.powered else Image.new("1", SIZE)

    @abc.abstractmethod
    def set_contact(self, name: str, closed: bool) -> None: ...

    @abc.abstractmethod
    def console(self) -> str:
        """What the firmware has printed since it was last switched on."""

    @abc.abstractmethod
    def _boot(self, seed: str) -> None: ...

    @abc.abstractmethod
    def _run(self, ms: float) -> None: ...

    @abc.abstractmethod
    def _halt(self) -> None: ...
