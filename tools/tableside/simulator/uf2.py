"""The frozen program, run by a Pico's or Pico W's own MicroPython on an emulated RP2040."""

import importlib.util
from pathlib import Path

from .. import uf2_files
from ..boards import Board
from ..build import Files, device_files, image_record, modules
from ..compiler import compile_module
from ..errors import BadInput, Failure
from .device import Device
from .flash import BLOCK_BYTES, BLOCKS, Flash
from .panel import Panel
from .sandbox import GUEST
from .wiring import Contact


def check_emulator(uf2: Path) -> uf2_files.MicroPython:
    micropython = uf2_files.read(uf2)
    if micropython.model.chip != "RP2040":
        raise BadInput(f"{uf2} is for a {micropython.model.name}; the emulator is only a Pico or a Pico W")
    if not importlib.util.find_spec("rp2040py"):
        raise Failure('the emulator is not installed; in a clone of Tableside, run pip install ".[uf2]"')
    return micropython


class Uf2Device(Device):
    """A `seed` of None leaves the firmware its own random numbers, and the flash exactly as installed."""

    boot_code = ""  # Run before the firmware.

    def __init__(self, board: Board, flash: Flash | None = None, seed: str | None = "", *, uf2: Path) -> None:
        self._micropython = check_emulator(uf2)
        super().__init__(board, flash, seed or "")
        self.image = self._micropython.freeze(self.modules())
        record = image_record(self.image, self._micropython.stock)
        self.flash.add(device_files(board, self._micropython.model.has_radio, record))
        self._uf2 = uf2
        self._is_seeded = seed is not None
        self._added: Files = {}
        self._closed: set[Contact] = set()
        self._panel: Panel | None = None
        self.plug_panel()

    def modules(self) -> Files:
        """What is frozen."""
        return modules(self.board, self._micropython.model.has_radio)

    @property
    def panel(self) -> Panel | None:
        return self._panel

    @panel.setter
    def panel(self, panel: Panel | None) -> None:
        self._panel = panel
        if self.powered:
            self.pico.panel = panel

    def set_contact(self, name: str, closed: bool) -> None:
        (self._closed.add if closed else self._closed.discard)(self.contacts[name])
        if self.powered:
            self.pico.set_contacts(self._closed)

    def console(self) -> str:
        return self.pico.console.decode(errors="replace").replace("\r", "")

    def _boot(self, seed: str) -> None:
        from .pico import Pico

        boot_code = self.boot_code
        self._added = {}
        if self._is_seeded:
            boot_code += f"import os, seeded, sys\nsys.modules['os'] = seeded.SeededOs(os, {seed!r})\n"
            self._add_guest("seeded")
        if self.has_busy_phones:
            boot_code += "import busy_socket, sys\nsys.modules['socket'] = busy_socket\n"
            self._add_guest("busy_socket")
        if boot_code:
            self._added["boot.py"] = boot_code.encode()
        self.flash.add(self._added)
        filesystem = _resized(self.flash, len(self._micropython.filesystem) // BLOCK_BYTES).image()
        self.pico = Pico(self._uf2, self.board, filesystem, self.panel, self.image.added_to(self._micropython.stock))
        self.pico.set_contacts(self._closed)

    def _add_guest(self, name: str) -> None:
        self._added[f"{name}.mpy"] = compile_module(f"{name}.py", (GUEST / f"{name}.py").read_text(encoding="utf-8"))

    def _run(self, ms: float) -> None:
        self.pico.run(ms)

    def _halt(self) -> None:
        self.flash = _resized(Flash(self.pico.filesystem()), BLOCKS)
        for path in self._added:
            self.flash.mount().remove(path)


def _resized(flash: Flash, blocks: int) -> Flash:
    """A flash file is a Pico W's size, and a Pico's filesystem is larger."""
    return flash if len(flash.buffer) == blocks * BLOCK_BYTES else Flash.holding(flash.files(), blocks)
