"""A board for real mpremote: MicroPython's unix port on littlefs, behind a loopback socket."""

import contextlib
import os
import select
import socket
import subprocess
import threading

from tableside import boards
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
file_flash.mount({flash!r})
{extra}
"""


class StandIn:
    """`cut_after` drops the connection, and the power, after that many more bytes from the host."""

    def __init__(self, micropython, folder, flash=None, board="breadboard", boot_code=""):
        self._micropython, self._boot_code = micropython, boot_code
        self._flash_file = folder / "stand-in.flash"
        (flash or Flash()).store(self._flash_file)
        self.circuit = Circuit(boards.load(board))
        self.circuit.pause_at_us = 1 << 60
        self._was_reset = threading.Event()
        self.circuit.count_reset = self._was_reset.set
        self.cut_after = None
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = f"socket://127.0.0.1:{self._listener.getsockname()[1]}"
        self._thread = threading.Thread(target=self._serve, daemon=True)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._listener.shutdown(socket.SHUT_RDWR)
        self._thread.join()
        self._listener.close()

    @property
    def flash(self):
        return Flash(self._flash_file.read_bytes())

    def was_restarted(self):
        """Whether machine.reset() ran since this was last asked."""
        restarted = self._was_reset.wait(5)
        self._was_reset.clear()
        return restarted

    def _serve(self):
        self._start()
        with contextlib.suppress(OSError):
            while True:
                with self._listener.accept()[0] as host:
                    host.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    with contextlib.suppress(ConnectionError):
                        self._relay(host)
        self._stop()

    def _relay(self, host):
        while True:
            ready = select.select([host, self._terminal], [], [])[0]
            if self._terminal in ready:
                try:
                    host.sendall(os.read(self._terminal, 4096))
                except ConnectionError:
                    raise
                except OSError:  # A soft reset ends the unix port. A board would come back in the raw REPL.
                    self._stop()
                    self._start()
                    os.write(self._terminal, b"\x01")
                    self._read_until(_RAW_BANNER)
                    host.sendall(b"MPY: soft reboot\r\n" + _RAW_BANNER)
            elif data := host.recv(4096):
                if self.cut_after is not None:
                    self.cut_after -= len(data)
                    if self.cut_after < 0:
                        self.cut_after = None
                        self._stop()
                        self._start()
                        return
                os.write(self._terminal, data.replace(b"\r\x03", b"\r"))  # There is no app here to interrupt.
            else:
                return

    def _start(self):
        import tty  # Not on Windows, where tests that need no stand-in must still import this file.

        self._terminal, theirs = os.openpty()
        tty.setraw(theirs)
        (replies, our_replies), (our_requests, requests) = os.pipe(), os.pipe()
        boot = _BOOT.format(replies=replies, requests=requests, flash=str(self._flash_file), extra=self._boot_code)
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
