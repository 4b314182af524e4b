"""Each measurement. They are independent, so that they can run side by side."""

from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from ..errors import Failure
from ..replay.player import play
from ..replay.script import parse
from ..saves import open_table
from ..simulator.cpython import CPythonDevice
from ..simulator.flash import Flash
from ..simulator.sandbox import Sandbox
from . import scenes
from .scenes import BOARD, perform
from .timed import Heap, Press, TimedDevice

_STEPS = 22  # Twice round the digits.
_FLIPS = 10
_QUICK_TAP_MS = 30
_FAULTS = {"Short of memory": "screens reopened", "request failed": "requests failed", "Traceback": "crashes"}


class Play(NamedTuple):
    boot_ms: float
    steps: list[Press]
    flips: list[Press]


class TourPress(NamedTuple):
    ms: float
    where: str
    loads: bool  # Whether it imported code.


def play_screen(uf2: Path, flash: Flash, baseline: str = "") -> Play:
    """A `baseline` is a file in this folder, to run in place of main.py."""
    device = TimedDevice(BOARD, flash, uf2, probed=False)
    if baseline:
        files = {"main.py": baseline, "stock_driver.py": "stock_driver.py"}
        device.flash.add({name: Path(__file__).with_name(source).read_bytes() for name, source in files.items()})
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
    saves = open_table(Flash(flash.image())).keeper.journal.saves
    scenes.after(scenes.WHOLE_GAME * 10, flash)
    return float(flash.erases / (open_table(Flash(flash.image())).keeper.journal.saves - saves))


def tour(uf2: Path, name: str, script: str, flash: Flash) -> list[TourPress]:
    presses: list[TourPress] = []
    taps: list[tuple[str, str]] = []
    loading = _taps_that_load(name, script, flash)

    class Watched(TimedDevice):
        def tap(self, button: str, ms: float = _QUICK_TAP_MS) -> None:
            taps.append((step.where, button))
            loads, count = (step.where, button, taps.count(taps[-1])) in loading, len(self.presses)
            super().tap(button, ms)
            presses.extend(TourPress(press.ms, step.where, loads) for press in self.presses[count:])

    with Watched(BOARD, flash, uf2, probed=False) as device:
        for step in parse(script, BOARD, name):
            play([step], device)
    return presses


def _taps_that_load(name: str, script: str, flash: Flash) -> set[tuple[str, str, int]]:
    """Each is a line, a button, and which of its taps in that line. CPython loads and forgets the same modules."""
    loading: set[tuple[str, str, int]] = set()
    taps: list[tuple[str, str]] = []

    class Noting(CPythonDevice):
        def prepare(self, sandbox: Sandbox) -> None:
            load = sandbox.load

            def note_and_load(name: str) -> Any:
                if taps and name not in sandbox.modules:
                    loading.add((*taps[-1], taps.count(taps[-1])))
                return load(name)

            sandbox.load = note_and_load  # type: ignore[method-assign]

        def tap(self, button: str, ms: float = _QUICK_TAP_MS) -> None:
            taps.append((step.where, button))
            super().tap(button, ms)

    with Noting(BOARD, Flash(flash.image())) as device:
        for step in parse(script, BOARD, name):
            play([step], device)
    return loading


def standings_ms(uf2: Path, flash: Flash) -> float:
    """From the press to the last pixel of the finished list."""
    with TimedDevice(BOARD, flash, uf2, probed=False) as device:
        perform("hold D\nchoose History\ntap B", device)
        device.set_contact("d", True)
        device.run(80)
        pressed_ms = device.pico.ms
        device.set_contact("d", False)
        device.run(4000)
        perform("expect Player", device)
        return float(device.pico.changed_ms - pressed_ms)


def boot_ms(uf2: Path, flash: Flash) -> float:
    with TimedDevice(BOARD, flash, uf2, probed=False) as device:
        return float(device.pico.changed_ms)


def pad_round(uf2: Path, flash: Flash) -> tuple[float, float, float]:
    """Power-on, and the median and slowest press of a round for four."""
    with TimedDevice(BOARD, flash, uf2, probed=False) as device:
        boot_ms = device.pico.changed_ms
        perform(scenes.PAD_ROUND, device)
    return boot_ms, typical_ms(device.presses), max(press.ms for press in device.presses)


def idle_percent(uf2: Path) -> float:
    with TimedDevice(BOARD, scenes.after(scenes.NUMBER_CHAIN), uf2, probed=False) as device:
        device.run(2000)
        busy_ms = device.pico.busy_ms
        device.run(10_000)
        return float(device.pico.busy_ms - busy_ms) / 100


def least_heap(uf2: Path, flash: Flash, script: str, has_busy_phones: bool = False) -> tuple[Heap, list[str]]:
    """The least free, and the smallest largest piece, after any line of `script`. Then what went wrong."""
    device, heaps, faults = TimedDevice(BOARD, flash, uf2), [], []
    device.has_busy_phones = has_busy_phones
    with device:
        try:
            for step in parse(script, BOARD):
                play([step], device)
                device.run(200)
                heaps.append(device.heap())
        except Failure as failure:
            faults.append(str(failure))
        faults += [f"{what}: {count}" for line, what in _FAULTS.items() if (count := device.console().count(line))]
    return Heap(min(heap.free for heap in heaps), min(heap.largest for heap in heaps)), faults
