"""The built firmware, run from littlefs by MicroPython's unix port."""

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
from .circuit import Circuit
from .circuit_device import CircuitDevice
from .flash import Flash
from .sandbox import GUEST

PICO_HEAP_BYTES = 200_832
# Pointers and heap blocks are twice the Pico's size on a 64-bit host, and here the code is in the heap too.
SCALED_HEAP_BYTES = 4 * PICO_HEAP_BYTES * struct.calcsize("P") // 4


def find_micropython() -> str:
    path = shutil.which(os.environ.get("MICROPYTHON", "micropython"))
    if not path:
        raise Failure("MicroPython is not on PATH or in MICROPYTHON; install conda-forge's `micropython`")
    return path


def serve_link(circuit: Circuit, requests_fd: int, replies_fd: int) -> None:
    """Answer guest/unix_link.py until its process ends."""
    with open(requests_fd, "rb") as requests, open(replies_fd, "wb", buffering=0) as replies:
        for line in requests:
            name, arguments = json.loads(line)
            reply = json.dumps(getattr(circuit, name)(*arguments)).encode()
            replies.write(b"%04d%s" % (len(reply), reply))


class UnixDevice(CircuitDevice):
    heap_bytes = SCALED_HEAP_BYTES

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

    def _run_firmware(self, seed: str) -> None:
        self.flash.store(self._flash_file)
        (their_replies, our_replies), (our_requests, their_requests) = os.pipe(), os.pipe()
        theirs = (their_replies, their_requests)
        command = [self._micropython, "-X", f"heapsize={self.heap_bytes}", str(GUEST / "unix_boot.py")]
        with self._console_file.open("wb") as console:
            process = subprocess.Popen(
                [*command, str(self._flash_file), seed, self.guest_socket, *map(str, theirs)],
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
