"""Dimming, going dark, sleeping and the battery."""

from unittest import mock

import pytest

from host_tests.driving import Driven
from tableside import boards

MINUTE = 60_000


def test_a_press_on_a_dim_screen_counts(device):
    device.do("tap D D")
    bright = device.panel.contrast
    device.run(2 * MINUTE - 1000)
    assert device.panel.contrast == bright
    device.run(2000)
    assert device.panel.contrast < bright
    device.do("tap C", "expect RELAY")
    assert device.panel.contrast == bright


@pytest.mark.parametrize(
    ("board", "start", "waking"),
    [
        ("breadboard", "tap D D", "hold B"),
        ("breadboard", "tap D D", "hold C"),
        ("keypad", "tap D D", "tap 5"),
        ("encoder", "tap PSH PSH", "tap CON"),
        ("encoder", "tap PSH PSH", "turn 1"),
        ("waveshare-oled-1.3", "tap K1 K0 K1", "tap K1"),
    ],
)
def test_the_press_that_ends_deep_sleep_does_nothing_else(board, start, waking):
    with Driven(board) as device:
        device.do(start, f"wait {60 * MINUTE - 1000}")
        before = device.saved()
        assert device.panel.lit
        assert not device.circuit.deep_sleep_us
        device.run(11_000)
        assert not device.panel.lit
        assert device.circuit.deep_sleep_us > 9_000_000
        device.do(waking, "expect PIVOT")
        assert device.saved() == before


def test_deep_sleep_that_ends_early_does_not_hurry_the_clock(device):
    device.table.clock.set(0)
    sleep = device.circuit.lightsleep
    device.circuit.lightsleep = cut_short = mock.Mock(side_effect=lambda microseconds: sleep(microseconds // 3))
    device.run(15 * MINUTE + 30_500)
    assert cut_short.call_count > 2000
    assert (device.table.clock.now(), device.idle_minutes) == (15 * 60 + 30, 15)


@pytest.mark.parametrize("start", ["tap D D", "choose NUCARD\ntap D D D D"])
def test_a_screen_that_is_only_read_stays_dimly_lit_for_an_hour_unless_the_time_was_set(device, start):
    device.do(start, f"wait {59 * MINUTE}")
    assert (device.panel.lit, device.panel.contrast) == (True, 1)
    device.do("hold D", "choose Settings", "tap B D D D D D", "expect 15 min", "hold C C", f"wait {15 * MINUTE}")
    assert not device.panel.lit


def test_both_times_are_settings(device):
    device.do("hold D", "choose Settings", "tap D D D", "expect Dim after Never", "tap B D D D D", "expect 5 min")
    bright = device.panel.contrast
    device.do("power-cycle", f"wait {5 * MINUTE - 1000}")
    assert (device.panel.lit, device.panel.contrast) == (True, bright)
    device.run(2000)
    assert not device.panel.lit


@pytest.mark.parametrize("host", [{"usb_host": True}, {"vsys_millivolts": 4750}], ids=["enumerated", "just plugged in"])
def test_deep_sleep_never_stops_usb_under_a_host(device, host):
    device.circuit.vsys_millivolts = 3700
    device.run(15 * MINUTE + 1000)
    vars(device.circuit).update(host)
    device.run(40)
    slept = device.circuit.deep_sleep_us
    device.run(5000)
    assert device.circuit.deep_sleep_us == slept > 0
    device.do("tap B", "expect Number Chain")


def test_an_idle_picture_drifts_and_a_press_brings_it_back(device):
    device.do("tap D D")
    still = device.picture()
    device.run(2 * MINUTE + 1000)
    assert device.picture().tobytes() == still.crop((-1, 0, 127, 64)).tobytes()
    device.do("tap C C")
    assert device.picture().tobytes() == still.tobytes()


def gauge(device):
    """The lit columns inside the battery's outline, or None if there is none."""
    picture = device.picture()
    return sum(bool(picture.getpixel((x, 10))) for x in range(1, 9)) if picture.getpixel((1, 9)) else None


def test_the_gauge_falls_warns_once_and_hides_what_is_implausible(device):
    device.circuit.vsys_millivolts = 3900
    device.do("hold D", "choose Settings")
    assert gauge(device) is None
    device.do("choose Battery", "expect LiPo")
    shown = []
    for millivolts in (3900, 3600, 4750, 90):
        device.circuit.vsys_millivolts = millivolts
        device.do(f"wait {MINUTE + 1000}", "tap B")
        shown.append(gauge(device))
    assert shown == [8, 4, None, None]
    device.circuit.vsys_millivolts = 3150
    device.do(f"wait {MINUTE + 1000}", "expect Battery low", "tap D", f"wait {MINUTE + 1000}", "expect Settings")


@pytest.mark.parametrize("ms_before", [1, 300, 700, 1000, 30_000])
def test_the_tick_counter_wrapping_changes_nothing(ms_before):
    device = Driven(boards.load())
    device.circuit.now_us = ((1 << 30) - ms_before) * 1000
    with device:
        device.do("tap D D C B B", "hold C", "expect Pivot digit 1", f"wait {2 * MINUTE - 2000}")
        assert device.panel.contrast > 1
        device.run(3000)
        assert device.panel.contrast == 1
        assert (device.saved()["condition"], device.pivot()) == ("relay", None)
