"""Seeded random gestures: a short run on each board, and with --long 100,000 on CPython and 8,800 on MicroPython."""

import pytest

from host_tests.driving import do
from host_tests.monkey import Inspected, monkey
from tableside import boards
from tableside.simulator.unix import TightDevice


def pytest_generate_tests(metafunc):
    if "seed" in metafunc.fixturenames:
        metafunc.parametrize("seed", range(5 if metafunc.config.getoption("--long") else 1))


@pytest.mark.parametrize("board", boards.names())
def test_no_crash_dead_end_or_stray_text(board, seed, is_long):
    with Inspected(board, seed=str(seed)) as device:
        for count in monkey(device, f"{board}{seed}", 5000 if is_long else 1500):
            assert not device.console()
            assert count % 250 or device.reaches_the_menu(), device.screen_name()
    assert not device.faults


@pytest.mark.usefixtures("micropython")
@pytest.mark.parametrize("board", boards.names())
def test_on_micropython(board, is_long):
    with TightDevice(boards.load(board)) as device:
        for _ in monkey(device, board, 1000 if is_long else 200):
            assert not device.console()
    assert "data/crash.log" not in device.flash.files("data/")


@pytest.mark.usefixtures("micropython")
def test_memory_does_not_grow_on_micropython(is_long):
    """The first lap is left out: it makes what is made only once, such as the settings."""
    free = []
    with TightDevice(boards.load()) as device:
        for _ in range(6):
            for _ in monkey(device, "lap", 800 if is_long else 150, power_cycles=False):
                pass
            do(device, "hold D D", "choose New game", "tap D D", "wait 3000")
            free.append(device.vitals().free_heap)
    assert "data/crash.log" not in device.flash.files("data/")
    assert min(free[-2:]) > min(free[1:3]) - 2000, free
