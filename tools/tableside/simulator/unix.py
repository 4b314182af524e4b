"""The compiled firmware, run by MicroPython's unix port, with its saves on littlefs."""

import json
import os
import shutil
import struct
import subprocess
import tempfile
from pathlib import Path

from ..boards import Board
from ..build import Files, device_files, plain_files, write_folder
from ..errors import Failure
from .circuit import Circuit, Vitals
from .circuit_device import CircuitDevice
from .flash import Flash
from .sandbox import GUEST

FREE_HEAP_BUDGET = 55 * 1024  # On a Pico W, with every module imported.
_SCALE = struct.calcsize("P") // 4  # Pointers and heap blocks are twice the Pico's size on a 64-bit host.
_HEAP_BYTES = 800 * 1024 * _SCALE  # Here the code is in the heap too.
_PROBE_PIN = 99  # No board has it.


def find_micropython() -> str:
    path = shutil.which(os.environ.get("MICROPYTHON", "micropython"))
    if not path:
        raise Failure("MicroPython is not on PATH or in MICROPYTHON; install conda-forge's `micropython`")
    return path


def serve_link(circuit: Circuit, requests_fd: int, replies_fd: int) -> None:
    """Answer guest/unix_link.py until its process ends."""
    with open(requests_fd, "rb") as requests, open(replies_fd, "wb", buffering=0) as replies:
        for line in requests:
            name, arguments, readings = json.loads(line.decode())
            circuit.count_readings(readings or 0)
            answer = getattr(circuit, name)(*arguments)
            if readings is not None:
                reply = json.dumps((answer, circuit.now_us // 1000, circuit.spare_readings())).encode()
                replies.write(b"%04d%s" % (len(reply), reply))


class UnixDevice(CircuitDevice):
    free_bytes: int | None = None  # If set, every module is imported before the firmware starts, and this is left.
    guests: tuple[str, ...] = ()  # Modules of `program` to import before the firmware.

    def __init__(self, board: Board, flash: Flash | None = None, seed: str = "") -> None:
        super().__init__(board, flash, seed)
        self._micropython = find_micropython()
        self._folder = tempfile.TemporaryDirectory()
        self._flash_file, self._console_file = (Path(self._folder.name, name) for name in ("flash", "console"))
        self.flash.add(device_files(board))
        write_folder(self.program(), Path(self._folder.name, "program"))

    def program(self) -> Files:
        """The modules. As plain files they would not fit the flash, so they lie beside it."""
        return plain_files(self.board)

    def console(self) -> str:
        return self._console_file.read_text(errors="replace")

    def vitals(self) -> Vitals:
        """It takes a millisecond, and the device must not be in deep sleep."""
        self.circuit.vitals = None
        self.circuit.pulse(_PROBE_PIN)
        self.run(1)
        if not self.circuit.vitals:
            raise Failure("the device did not report its heap")
        return self.circuit.vitals

    def _run_firmware(self, seed: str) -> None:
        self.flash.store(self._flash_file)
        (their_replies, our_replies), (our_requests, their_requests) = os.pipe(), os.pipe()
        theirs = (their_replies, their_requests)
        arguments = {
            "flash": str(self._flash_file),
            "program": str(Path(self._folder.name, "program")),
            "seed": seed,
            "socket": self.guest_socket,
            "pipes": theirs,
            "probe": _PROBE_PIN,
            "guests": self.guests,
            "share": self.free_bytes,
        }
        arguments_file = Path(self._folder.name, "arguments")  # MicroPython aborts on a long one in its command.
        arguments_file.write_text(json.dumps(arguments, ensure_ascii=False), encoding="utf-8")
        with self._console_file.open("wb") as console:
            process = subprocess.Popen(
                [self._micropython, "-X", f"heapsize={_HEAP_BYTES}", GUEST / "unix_boot.py", arguments_file],
                stdin=subprocess.DEVNULL,
                stdout=console,
                stderr=console,
                pass_fds=theirs,
                env=os.environ | {"MICROPYPATH": f"{GUEST}:.frozen"},
            )
        for descriptor in theirs:
            os.close(descriptor)
        try:
            serve_link(self.circuit, our_requests, our_replies)
        finally:
            process.kill()
            process.wait()

    def _read_flash(self) -> Flash:
        return Flash(self._flash_file.read_bytes())


class TightDevice(UnixDevice):
    """It has only the room that the budget promises on a Pico W."""

    free_bytes = FREE_HEAP_BUDGET * _SCALE
