"""100,000 seeded gestures in all, and a shorter run on MicroPython."""

import pytest

from host_tests.monkey import Inspected, monkey
from tableside import boards
from tableside.replay.player import play
from tableside.replay.script import parse
from tableside.simulator.unix import UnixDevice


@pytest.mark.parametrize("board", boards.names())
@pytest.mark.parametrize("seed", range(5))
def test_no_crash_dead_end_or_stray_text(board, seed):
    with Inspected(board, seed=str(seed)) as device:
        for count in monkey(device, f"{board}{seed}", 5000):
            assert not device.console()
            assert count % 250 or device.reaches_the_menu(), device.screen_name()
    assert not device.faults


@pytest.mark.usefixtures("micropython")
@pytest.mark.parametrize("board", boards.names())
def test_on_micropython(board):
    with UnixDevice(boards.load(board)) as device:
        for _ in monkey(device, board, 1000):
            pass
    assert "data/crash.log" not in device.flash.files("data/")


@pytest.mark.usefixtures("micropython")
def test_memory_does_not_grow_on_micropython():
    """MicroPython keeps the name of all that it has ever imported, so the first lap, which loads them, is left out."""
    free = []
    with UnixDevice(boards.load()) as device:
        for _ in range(6):
            for _ in monkey(device, "lap", 800, power_cycles=False):
                pass
            play(parse("hold D D\nchoose New game\ntap D D\nwait 3000", device.board), device)
            free.append(device.circuit.free_heap[-1])
    assert "data/crash.log" not in device.flash.files("data/")
    assert min(free[-2:]) > min(free[1:3]) - 2000, free
