"""Each measurement. They are independent, so that they can run side by side."""

from pathlib import Path
from statistics import median
from typing import NamedTuple

from ..replay.player import play
from ..replay.reader import shows
from ..replay.script import parse
from ..saves import open_keeper
from ..simulator.cpython import CPythonDevice
from ..simulator.flash import Flash
from . import scenes
from .scenes import BOARD, perform
from .timed import Press, TimedDevice

_STEPS = 22  # Twice round the digits.
_FLIPS = 10


class Play(NamedTuple):
    boot_ms: float
    steps: list[Press]
    flips: list[Press]


class Slowest(NamedTuple):
    ms: float
    where: str


class Tour(NamedTuple):
    press: Slowest
    game_load: Slowest  # From the home screen.
    free_heap: int  # At the end.


def play_screen(uf2: Path, flash: Flash, baseline: bool = False) -> Play:
    device = TimedDevice(BOARD, flash, uf2, probed=False)
    if baseline:
        device.flash.add({"main.py": Path(__file__).with_name("stock_driver.py").read_bytes()})
    with device:
        boot_ms = device.pico.changed_ms
        perform("wait 2000\ntap" + " B" * _STEPS + " C" * _FLIPS, device)
    return Play(boot_ms, device.presses[:_STEPS], device.presses[_STEPS:])


def typical_ms(presses: list[Press]) -> float:
    return median(press.ms for press in presses)


def bus_bytes() -> Play:
    """As `play_screen`, on CPython, where bytes can be counted but nothing timed."""
    presses = []
    with CPythonDevice(BOARD, scenes.after(scenes.NUMBER_CHAIN)) as device:
        assert device.panel
        for button in "b" * _STEPS + "c" * _FLIPS:
            device.set_contact(button, button == "c")
            sent = device.circuit.bus_bytes
            while device.circuit.bus_bytes == sent:  # Press just after a refresh, so that none is counted.
                device.run(30)
            device.run(30)
            sent, ram = device.circuit.bus_bytes, bytes(device.panel.ram)
            device.set_contact(button, button == "b")
            device.run(30)
            changed = sum(old != new for old, new in zip(ram, device.panel.ram, strict=True))
            presses.append(Press(0, device.circuit.bus_bytes - sent, changed))
    return Play(0, presses[:_STEPS], presses[_STEPS:])


def erases_a_save() -> float:
    """Over ten whole games, history and undo steps included, on littlefs with the Pico's geometry."""
    flash = scenes.after(scenes.NUMBER_CHAIN)
    saves = open_keeper(Flash(flash.image())).journal.saves
    scenes.after(scenes.WHOLE_GAME * 10, flash)
    return float(flash.erases / (open_keeper(Flash(flash.image())).journal.saves - saves))


def tour(uf2: Path, name: str, script: str, flash: Flash) -> Tour:
    slowest = [Slowest(0, ""), Slowest(0, "")]

    class Watched(TimedDevice):
        def tap(self, button: str, ms: float = 80) -> None:
            loads_game, count = button == "d" and shows(self.picture(), "Pick a game"), len(self.presses)
            super().tap(button, ms)
            for press in self.presses[count:]:
                slowest[loads_game] = max(slowest[loads_game], Slowest(press.ms, step.where))

    with Watched(BOARD, flash, uf2) as device:
        for step in parse(script, BOARD, name):
            play([step], device)
        return Tour(slowest[0], slowest[1], device.free_heap())


def boot_ms(uf2: Path, flash: Flash) -> float:
    with TimedDevice(BOARD, flash, uf2, probed=False) as device:
        return float(device.pico.changed_ms)


def idle_percent(uf2: Path) -> float:
    with TimedDevice(BOARD, scenes.after(scenes.NUMBER_CHAIN), uf2, probed=False) as device:
        device.run(2000)
        busy_ms = device.pico.busy_ms
        device.run(10_000)
        return float(device.pico.busy_ms - busy_ms) / 100


def free_heap(uf2: Path, flash: Flash, script: str) -> int:
    """Boot from `flash`, and play `script`."""
    with TimedDevice(BOARD, flash, uf2) as device:
        perform(script, device)
        return int(device.free_heap())
