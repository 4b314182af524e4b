"""When garbage is collected. test_memory.py shows on MicroPython that it is often enough."""

from unittest import mock

import pytest

from host_tests.driving import Driven
from host_tests.phoning import reachable
from tableside.bench import long_game, scenes


def collector_gc(device):
    return mock.patch.object(device.sandbox.load("firmware.chores.collecting"), "gc")


def test_garbage_is_collected_after_a_press_and_before_its_save():
    with Driven(flash=scenes.after(scenes.NUMBER_CHAIN)) as device:
        device.run(2000)
        device.tap("b")
        with collector_gc(device) as gc:
            device.set_contact("b", True)
            device.run(60)
            assert not gc.collect.called
            device.run(35)
            assert gc.collect.call_count == 1


def test_an_idle_device_collects_every_few_seconds():
    with Driven() as device:
        device.run(2000)
        with collector_gc(device) as gc:
            device.run(10_000)
    assert 3 <= gc.collect.call_count <= 4


@pytest.mark.parametrize(
    ("make", "entries", "most"),
    [(Driven, 4, 100_000), (reachable, 4, 11_000), (Driven, 600, 24_000), (reachable, 600, 7000)],
)
def test_phones_and_a_large_game_allow_less_garbage(make, entries, most):
    with make(flash=long_game.flash(entries=entries)) as device:
        device.run(2000)
        with collector_gc(device) as gc:
            device.tap("b")
    gc.threshold.assert_called_with(most)


def test_the_garbage_of_a_long_job_is_collected_before_the_next():
    with Driven() as device:
        device.run(2000)
        device.tap("b")
        with collector_gc(device) as gc:
            sleep_ms = device.sandbox.load("firmware.timers").sleep_ms
            device.hardware.timers.add(lambda: sleep_ms(80), 0)
            device.table.touch()
            device.run(450)
    assert gc.collect.call_count == 1
