"""Each measurement. They are independent, so that they can run side by side."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise, zip_longest
from pathlib import Path
from statistics import median
from typing import NamedTuple

from ..build import MAIN
from ..errors import Failure
from ..replay.player import play
from ..replay.script import Step
from ..saves import change_settings, open_table
from ..simulator.cpython import CPythonDevice
from ..simulator.flash import Flash
from . import scenes
from .scenes import BOARD, perform
from .timed import Memory, Press, TimedDevice

_STEPS = 22  # Twice round the digits.
_FLIPS = 10
_QUICK_TAP_MS = 30
_BESIDE_PHONES = 90
_LEAST_PAUSE_MS = 300
_READ_AHEAD_MS = 5000
_RADIO_MS = 2000
_LONGEST_SUM_MS = 12_000
_LONGEST_MS_FROM_SUMS = 2000
_STEP_STARTS_MS = range(0, 60, 10)  # About the time from one hurried step to the next.


class Play(NamedTuple):
    boot_ms: float
    steps: list[Press]
    flips: list[Press]


class TourPress(NamedTuple):
    ms: float
    where: str


def play_screen(uf2: Path, flash: Flash, baseline: str = "") -> Play:
    """A `baseline` is a file in this folder, to run before main.py."""
    device = TimedDevice(BOARD, flash, uf2)
    if baseline:
        before, driver = (Path(__file__).with_name(name).read_bytes() for name in (baseline, "stock_driver.py"))
        device.flash.add({MAIN: before + device.flash.files(MAIN)[MAIN], "stock_driver.py": driver})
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
            device.set_contact(button, False)
            sent = device.circuit.bus_bytes
            while device.circuit.bus_bytes == sent:  # Press just after a refresh, so that none is counted.
                device.run(30)
            device.set_contact(button, button == "c")  # Only now, or the hold's bar would be counted.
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


def tour(uf2: Path, steps: list[Step], flash: Flash) -> list[TourPress]:
    presses: list[TourPress] = []

    class Watched(TimedDevice):
        def tap(self, button: str, ms: float = _QUICK_TAP_MS) -> None:
            count = len(self.presses)
            super().tap(button, ms)
            presses.extend(TourPress(press.ms, step.where) for press in self.presses[count:])

    with Watched(BOARD, flash, uf2) as device:
        device.finish_starting()
        for step in steps:
            play([step], device)
            if device.console():
                raise Failure(f"{step.where}: {device.console()}")
    return presses


def delays_by_phones_ms(uf2: Path) -> list[float]:
    """For each press, how much longer it takes with four busy phones than alone.

    The pauses are of many lengths, so that presses fall on all of the phones' work.
    """

    def times(has_phones: bool) -> list[float]:
        change_settings(flash := scenes.club(), phones=has_phones)
        device = TimedDevice(BOARD, flash, uf2)
        device.has_busy_phones = has_phones
        with device:
            device.run(_READ_AHEAD_MS + _RADIO_MS)
            for count in range(_BESIDE_PHONES):
                device.run(_LEAST_PAUSE_MS + count * 37 % 200)
                device.tap_and_time("bbc"[count % 3], _QUICK_TAP_MS)
            if device.console() or len(device.presses) != _BESIDE_PHONES:
                raise Failure(f"a press or a phone was not answered. {device.console()}")
        return [press.ms for press in device.presses]

    return [busy - alone for alone, busy in zip(times(False), times(True), strict=True)]


def presses_while_importing(uf2: Path) -> list[TourPress]:
    """Steps all through the imports. Then, each straight after a first picture, presses that need more code."""
    presses, playing = [], scenes.after(scenes.NUMBER_CHAIN)
    rest_ms = last_import_ms(uf2)
    for start in _STEP_STARTS_MS:
        with TimedDevice(BOARD, playing, uf2) as device:
            device.run(start)
            while device.pico.ms < rest_ms:
                device.tap_and_time("b", _QUICK_TAP_MS)
                device.run(_QUICK_TAP_MS)
        presses += [TourPress(press.ms, "a digit step") for press in device.presses]
    for where, flash in (("choosing a game", Flash()), ("ending a round", playing)):
        with TimedDevice(BOARD, flash, uf2) as device:
            device.tap_and_time("d", _QUICK_TAP_MS)
        presses.append(TourPress(device.presses[0].ms, where))
    return presses


def _standings_ms(device: TimedDevice, most_ms: int) -> tuple[float, float]:
    """Choose them, and return the times to the first picture and to the last."""
    pressed_ms = device.pico.ms + _QUICK_TAP_MS
    device.tap_and_time("d", _QUICK_TAP_MS)
    device.run(most_ms)
    perform("expect Played", device)
    return device.presses[-1].ms, float(device.pico.changed_ms - pressed_ms)


def long_history(uf2: Path, flash: Flash) -> tuple[dict[str, float], ...]:
    """By screen, the time to its first picture. Then to finished standings: the first time, and from their sums."""
    times, afresh, again = {}, {}, {}
    with TimedDevice(BOARD, flash, uf2) as device:
        device.run(_READ_AHEAD_MS)
        for script in ("hold D\nchoose Names", "hold D\nchoose History", "choose Past games"):
            perform(script, device)
            times[script.rpartition("choose ")[2]] = device.presses[-1].ms
        perform("tap B", device)
        times["The next past game"] = device.presses[-1].ms
        for name, way in (("Standings", "tap D B"), ("League", "tap D B B B")):
            perform(way, device)
            times[name], afresh[name] = _standings_ms(device, _LONGEST_SUM_MS)
            perform("tap D\nwait 500", device)
            again[name] = _standings_ms(device, _LONGEST_MS_FROM_SUMS)[1]
    return times, afresh, again


def power_on_ms(uf2: Path, flash: Flash) -> float:
    with TimedDevice(BOARD, flash, uf2) as device:
        if device.console():
            raise Failure(f"the device did not resume. {device.console()}")
        return float(device.pico.changed_ms)


def last_import_ms(uf2: Path) -> float:
    with TimedDevice(BOARD, scenes.after(scenes.NUMBER_CHAIN), uf2) as device:
        return float(device.finish_starting())


def pad_round(uf2: Path, flash: Flash) -> tuple[float, float, float]:
    """Power-on, and the median and slowest press of a round for four."""
    with TimedDevice(BOARD, flash, uf2) as device:
        boot_ms = device.pico.changed_ms
        perform(scenes.PAD_ROUND, device)
    return boot_ms, typical_ms(device.presses), max(press.ms for press in device.presses)


def idle_percent(uf2: Path) -> float:
    with TimedDevice(BOARD, scenes.after(scenes.NUMBER_CHAIN), uf2) as device:
        device.run(2000)
        busy_ms = device.pico.busy_ms
        device.run(10_000)
        return float(device.pico.busy_ms - busy_ms) / 100


def memory_at_rest(uf2: Path, language: str) -> Memory:
    """On the home screen of a blank device."""
    with TimedDevice(BOARD, scenes.speaking(language, Flash()), uf2, probed=True) as device:
        device.finish_starting()
        memory: Memory = device.memory()
    return memory


def evening(uf2: Path, flash: Flash, steps: list[Step]) -> tuple[list[Memory], list[str]]:
    """With four busy phones: the memory at the start and after each step, and what went wrong."""
    device, faults = TimedDevice(BOARD, flash, uf2, probed=True), []
    device.has_busy_phones = True
    with device:
        memories = [device.memory()]
        try:
            for step, following in zip_longest(steps, steps[1:]):
                play([step], device)
                if not (following and following.verb == "expect"):  # A passing message might be gone by then.
                    device.run(200)
                    memories.append(device.memory())
        except Failure as failure:
            faults.append(str(failure))
        causes = Counter(_causes(device.complaints()))
    return memories, faults + [f"{cause} ({count} times)" for cause, count in causes.items()]


def _causes(console: list[str]) -> Iterator[str]:
    """Each complaint, and of a traceback only the error and where it was raised."""
    for before, line in pairwise(["", *console]):
        if before.startswith("  File") and not line.startswith(" "):
            yield f"{line.partition(':')[0]} at {before.removeprefix('  File ')}"
        elif line and not line.startswith((" ", "Traceback")):
            yield line
