"""A board for real mpremote: MicroPython's unix port on littlefs, behind a pseudo-terminal.

The flash before its filesystem holds a made-up MicroPython. Nothing runs from there, but it is read and written as on
a Pico, and `faults` lists each write that a real one would not have survived.
"""

import os
import select
import subprocess
import threading

from host_tests.made_up import MadeUp
from tableside import boards
from tableside.build import device_files, image_record, modules
from tableside.freezing.image import freeze
from tableside.simulator.circuit import Circuit
from tableside.simulator.flash import Flash
from tableside.simulator.sandbox import GUEST
from tableside.simulator.unix import serve_link

_RAW_BANNER = b"raw REPL; CTRL-B to exit\r\n>"
_BOOT = """
import sys, unix_link, file_flash
link = sys.modules["link"] = unix_link.Link({replies}, {requests})
import machine, virtual_time
sys.modules["time"] = virtual_time
machine.reset = lambda: link.count_reset()
machine.masked = False
def mask(masked=True):
    machine.masked = masked
machine.disable_irq, machine.enable_irq = mask, lambda state: mask(False)
program = open({program!r}, "rb")
def bytearray_at(address, size):
    program.seek(address - 0x10000000)
    return bytearray(program.read(size))
class Flash:
    def readblocks(self, block, buffer):
        if block < 0:
            buffer[:] = bytearray_at(0x10000000 + {filesystem} + 4096 * block, len(buffer))
    def writeblocks(self, block, data):
        link.write_sector({filesystem} + 4096 * block, data.hex(), machine.masked)
sys.modules["rp2"] = type("rp2", (), dict(Flash=Flash))
sys.modules["uctypes"] = type("uctypes", (), dict(bytearray_at=bytearray_at))
file_flash.mount({flash!r})
{extra}
"""


def installed(frozen=None):
    """The flash before the filesystem, and the files, of a Pico W with the program or with these modules."""
    made_up, board = MadeUp(), boards.load()
    stock = bytes(made_up.flash)
    image = freeze(stock, frozen or modules(board), made_up.filesystem)
    files = device_files(board, image=image_record(image, stock))
    return image.added_to(stock).ljust(made_up.filesystem, b"\xff"), files


def _raw_terminal():
    import tty  # Not on Windows, where tests that need no stand-in must still import this file.

    ours, theirs = os.openpty()
    tty.setraw(theirs)
    return ours, theirs


class StandIn:
    """`cut_when(sent)` is asked with the last bytes from the host. If it says so, the power and the connection drop.

    `writes` has, for each sector that was written before the filesystem, its offset and all that flash afterwards.
    """

    def __init__(self, micropython, folder, flash=None, board="breadboard", boot_code="", made_up=None, program=None):
        self._micropython, self._boot_code = micropython, boot_code
        self._flash_file = folder / "stand-in.flash"
        (flash or Flash()).store(self._flash_file)
        self.made_up = made_up or MadeUp()
        self._program_file = folder / "stand-in.program"
        self._program_file.write_bytes(program or self.made_up.whole_flash())
        self.writes, self.faults = [], []
        self.circuit = Circuit(boards.load(board))
        self.circuit.pause_at_us = 1 << 60
        self._was_reset = threading.Event()
        self.circuit.count_reset = self._was_reset.set
        self.circuit.write_sector = self._write_sector
        self.cut_when = None
        self.port = str(folder / "stand-in.port")
        self._is_leaving = False
        self._thread = threading.Thread(target=self._serve, daemon=True)

    def __enter__(self):
        self._plug_in()
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._is_leaving = True
        self._thread.join()
        assert not self.faults

    @property
    def flash(self):
        return Flash(self._flash_file.read_bytes())

    @property
    def program(self):
        return self._program_file.read_bytes()

    def _is_hooked(self, flash):
        at = self.made_up.at["pool_word"]
        return flash[at : at + 4] != self.made_up.flash[at : at + 4]

    def _write_sector(self, at, data, is_masked):
        if not 0 <= at < self.made_up.filesystem:
            self.faults.append(f"{at:#x} is not before the filesystem")
        elif at < len(self.made_up.flash):
            if not is_masked:
                self.faults.append(f"an interrupt could run in {at:#x} while it is erased")
        elif self._started_hooked or self._is_hooked(self.program):
            self.faults.append(f"{at:#x} changed while MicroPython had qstrs in the image")
        with self._program_file.open("r+b") as file:
            file.seek(at)
            file.write(bytes.fromhex(data))
        self.writes.append((at, self.program))

    def was_restarted(self):
        """Whether machine.reset() ran since this was last asked."""
        restarted = self._was_reset.wait(5)
        self._was_reset.clear()
        return restarted

    def _serve(self):
        sent = b""
        while not self._is_leaving:
            ready = select.select([self._host, self._terminal], [], [], 0.05)[0]
            if self._terminal in ready:
                os.write(self._host, self._printed())
            elif ready:
                data = os.read(self._host, 4096)
                sent = sent[-100:] + data
                if self.cut_when and self.cut_when(sent):
                    self.cut_when = None
                    self._unplug(then=self._plug_in)
                else:
                    os.write(self._terminal, data.replace(b"\r\x03", b"\r"))  # There is no app here to interrupt.
        self._unplug(then=lambda: os.remove(self.port))

    def _printed(self):
        try:
            return os.read(self._terminal, 4096)
        except OSError:  # A soft reset ends the unix port. A board would come back in the raw REPL.
            self._stop()
            self._start()
            os.write(self._terminal, b"\x01")
            self._read_until(_RAW_BANNER)
            return b"MPY: soft reboot\r\n" + _RAW_BANNER

    def _plug_in(self):
        self._host, self._port = _raw_terminal()
        os.symlink(os.ttyname(self._port), self.port + ".next")
        os.replace(self.port + ".next", self.port)
        self._start()

    def _unplug(self, then):
        """The port's name must never lead to a closed terminal, whose number another process could be given."""
        descriptors = (self._host, self._port)
        self._stop()
        then()
        for descriptor in descriptors:
            os.close(descriptor)

    def _start(self):
        self._terminal, theirs = _raw_terminal()
        (replies, our_replies), (our_requests, requests) = os.pipe(), os.pipe()
        self._started_hooked = self._is_hooked(self.program)
        boot = _BOOT.format(
            replies=replies,
            requests=requests,
            flash=str(self._flash_file),
            program=str(self._program_file),
            filesystem=self.made_up.filesystem,
            extra=self._boot_code,
        )
        self._process = subprocess.Popen(
            [self._micropython, "-i", "-c", boot],
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
            pass_fds=(replies, requests),
            env={"MICROPYPATH": f"{GUEST}:.frozen"},
        )
        for descriptor in (theirs, replies, requests):
            os.close(descriptor)
        threading.Thread(target=serve_link, args=(self.circuit, our_requests, our_replies), daemon=True).start()
        self._read_until(b">>> ")

    def _stop(self):
        self._process.kill()
        self._process.wait()
        os.close(self._terminal)

    def _read_until(self, ending):
        seen = b""
        while not seen.endswith(ending):
            seen += os.read(self._terminal, 1)
