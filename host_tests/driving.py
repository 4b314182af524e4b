"""Short ways for tests to drive a simulated device."""

import contextlib
import zlib
from pathlib import Path

from littlefs import LittleFSError

from tableside import boards
from tableside.replay.player import SAVED_WITHIN_MS, play
from tableside.replay.script import parse
from tableside.saves import open_table, saved_state
from tableside.simulator.cpython import CPythonDevice
from tableside.simulator.flash import Flash

SCRIPTS = Path(__file__).parent / "scripts"

# Two players, from the play screen to the result: P1 goes out, and P2 is left with a card.
ROUND = "tap D D D B D"
WHOLE_GAME = f"{ROUND} D\n{ROUND} D\n{ROUND}"


def do(device, *lines):
    """Play these lines of a button script, on a device of any runtime. Return the screenshots."""
    return play(parse("\n".join(lines), device.board), device)


def sealed(body):
    """A save's bytes with a good checksum, whatever they hold."""
    return body + zlib.crc32(body).to_bytes(4, "big")


def history_of(flash, notify=lambda *_: None):
    return open_table(Flash(flash.image()), notify).past()


def fill(flash, blocks_left=0):
    """Fill the flash with files that are not Tableside's, all but `blocks_left`."""
    filesystem = flash.mount()
    with filesystem.open("spare", "wb") as file:
        file.write(bytes(4000 * blocks_left))
    for size in (65536, 4000):
        with contextlib.suppress(LittleFSError):
            for number in range(300):
                with filesystem.open(f"fill-{size}-{number}", "wb") as file:
                    file.write(bytes(size))
    filesystem.remove("spare")


def cuts_during(flash, action):
    """The flash as a power cut would leave it at each write that `action` makes: before it, and halfway through."""
    images = []

    def cut(start, data):
        for written in (0, len(data) // 2):
            image = bytearray(flash.buffer)
            image[start : start + written] = data[:written]
            images.append(zlib.compress(image, 1))

    flash.on_write = cut
    action()
    flash.on_write = None
    return (Flash(zlib.decompress(image)) for image in dict.fromkeys(images))


class Driven(CPythonDevice):
    """A CPython device that takes script lines. Its properties are the only way for a test into the running app."""

    def __init__(self, board="breadboard", flash=None, seed=""):
        super().__init__(boards.load(board) if isinstance(board, str) else board, flash, seed)
        self._app = None

    def prepare(self, sandbox):
        app_class = sandbox.load("firmware.app").App
        run = app_class.run

        def remember_and_run(app):
            self._app = app
            run(app)

        app_class.run = remember_and_run

    @property
    def has_booted(self):
        return self._app is not None

    @property
    def table(self):
        return self._app._table

    @property
    def keeper(self):
        return self.table.keeper

    @property
    def screen(self):
        return self.navigator.stack[-1]

    @property
    def navigator(self):
        return self._app._navigator

    @property
    def hardware(self):
        return self._app._device

    @property
    def highlight(self):
        return self.navigator.highlight

    @property
    def idle_minutes(self):
        return self._app._idler._minutes

    def do(self, *lines):
        return do(self, *lines)

    def pivot(self):
        return self.saved()["pivot"]

    def saved(self):
        self.run(SAVED_WITHIN_MS)
        return saved_state(self.flash)
