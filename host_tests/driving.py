"""Short ways for tests to drive a simulated device."""

from pathlib import Path

from tableside import boards
from tableside.replay.player import SAVED_WITHIN_MS, play
from tableside.replay.script import parse
from tableside.saves import open_firmware, saved_state
from tableside.simulator.cpython import CPythonDevice

SCRIPTS = Path(__file__).parent / "scripts"

# Two players, from the play screen to the result: P1 goes out, and P2 is left with a card.
ROUND = "tap D D D B D"
WHOLE_GAME = f"{ROUND} D\n{ROUND} D\n{ROUND}"


def history_of(flash, notify=None):
    return open_firmware(flash).load("firmware.storage.history").History(notify)


class Driven(CPythonDevice):
    """A CPython device that takes script lines, and lets a test reach the running app."""

    def __init__(self, board="breadboard", flash=None, seed=""):
        super().__init__(boards.load(board) if isinstance(board, str) else board, flash, seed)

    def prepare(self, sandbox):
        self.imported, load = set(), sandbox.load  # Since the last boot, unloaded or not.

        def note_and_load(name):
            self.imported.add(name)
            return load(name)

        sandbox.load = note_and_load
        app_class = sandbox.load("firmware.app").App
        run = app_class.run

        def remember_and_run(app):
            self.app = app
            run(app)

        app_class.run = remember_and_run

    @property
    def table(self):
        return self.app._table

    @property
    def keeper(self):
        return self.app._keeper

    @property
    def screen(self):
        return self.app._navigator.stack[-1]

    def do(self, *lines):
        return play(parse("\n".join(lines), self.board), self)

    def pivot(self):
        return self.saved()["pivot"]

    def saved(self):
        self.run(SAVED_WITHIN_MS)
        return saved_state(self.flash)
