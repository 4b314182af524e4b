"""A device whose firmware runs against the modelled circuit, in step with the host."""

import abc

from greenlet import getcurrent, greenlet

from ..boards import Board
from ..errors import Failure
from .circuit import Circuit
from .device import Device
from .flash import Flash
from .panel import Panel


class CircuitDevice(Device):
    """The firmware's endless loop is a greenlet, which the circuit suspends when its time is up."""

    def __init__(self, board: Board, flash: Flash | None = None, seed: str = "") -> None:
        super().__init__(board, flash, seed)
        self.circuit = Circuit(board)

    @property
    def panel(self) -> Panel | None:
        return self.circuit.panel

    @panel.setter
    def panel(self, panel: Panel | None) -> None:
        self.circuit.panel = panel

    @property
    def guest_socket(self) -> str:
        """The module in guest/ that is the firmware's `socket`, unless real phones can reach the device."""
        return "busy_socket" if self.has_busy_phones else "lonely_socket"

    def set_contact(self, name: str, closed: bool) -> None:
        self.circuit.set_contact(self.contacts[name], closed)

    def interrupt(self, error: BaseException) -> None:
        """Raise `error` in the firmware, wherever it is waiting."""
        self._firmware.throw(error)

    def _boot(self, seed: str) -> None:
        self._firmware = greenlet(lambda: self._run_firmware(seed))

    def _run(self, ms: float) -> None:
        self.circuit.pause_at_us = self.circuit.now_us + round(ms * 1000)
        self.circuit.pause = getcurrent().switch
        self._firmware.switch()
        if self._firmware.dead:
            raise Failure(f"the firmware stopped; its last words: {self.console().strip()[-600:]}")

    def _halt(self) -> None:
        # Unwinding closes the firmware's open files, which a power cut would not: keep the flash first.
        flash = self._read_flash()
        self.circuit.pause = lambda: None
        self._firmware.throw()
        self.circuit.power_off()
        self.flash = flash

    @abc.abstractmethod
    def _run_firmware(self, seed: str) -> None: ...

    @abc.abstractmethod
    def _read_flash(self) -> Flash: ...
