"""The heaviest evenings, on MicroPython's unix port with only a Pico W's share of the heap free."""

import pytest

from host_tests.driving import do
from tableside.bench import evening, scenes
from tableside.errors import Failure
from tableside.replay.player import play
from tableside.replay.script import parse
from tableside.simulator.unix import TightDevice

pytestmark = pytest.mark.usefixtures("micropython")


def play_with_busy_phones(name, runtime=TightDevice):
    """The firmware prints a crash or a failed request, and the phones a reply that is refused or cut off."""
    flash, script = evening.EVENINGS[name]
    device = runtime(scenes.BOARD, flash())
    device.has_busy_phones = True
    with device:
        for step in parse(script, scenes.BOARD):
            play([step], device)
            assert not device.console(), step.where
        vitals = device.vitals()
    assert "data/crash.log" not in device.flash.files("data/")
    return vitals


@pytest.mark.parametrize("name", evening.EVENINGS)
def test_an_evening_with_four_busy_phones_fits(name):
    vitals = play_with_busy_phones(name)
    assert vitals.polls > 100
    assert vitals.errands >= 6  # One of each kind.


def test_the_largest_game_does_not_fit_in_a_quarter_of_that():
    quarter = type("Quarter", (TightDevice,), {"free_bytes": TightDevice.free_bytes // 4})
    with pytest.raises((AssertionError, Failure), match="(?i)memory"):
        play_with_busy_phones("largest-game", quarter)


def test_no_more_than_the_share_is_free_after_each_power_on():
    with TightDevice(scenes.BOARD) as device:
        for _ in range(2):
            do(device, "wait 1000")
            assert TightDevice.free_bytes / 2 < device.vitals().free_heap < TightDevice.free_bytes
            device.power_cycle()
