"""What differs between the four Picos, and what each must do to spare its battery."""

import calendar
import time
from unittest import mock

import pytest

from host_tests.driving import Driven
from host_tests.stand_in import StandIn
from tableside import picos, program
from tableside.remote.connection import Connection
from tableside.simulator.flash import Flash
from tableside.simulator.sandbox import Sandbox

DARK_MS = 15 * 60_000 + 1000
SWITCH_ON = ("hold D", "choose Phones", "choose Switch on")
# The watchdog's first scratch register, from each chip's address map in the Pico SDK.
SCRATCH = {"RP2040": 0x4005800C, "RP2350": 0x400D800C}


def built_on(model, flash=None):
    device = Driven(flash=flash)
    device.circuit.model = model
    return device


@pytest.mark.parametrize("model", picos.MODELS, ids=lambda model: model.name)
def test_a_command_leaves_the_time_where_that_chips_firmware_takes_it(micropython, tmp_path, model):
    board, started = StandIn(micropython, tmp_path), calendar.timegm(time.localtime())
    board.circuit.model = model
    with board:
        with Connection(board.port) as connection:
            connection.read()
        assert board.was_restarted()
    assert list(board.circuit.registers) == [SCRATCH[model.chip], SCRATCH[model.chip] + 4]
    host_time = Sandbox(link=board.circuit).load("firmware.hardware.host_time")
    assert started <= host_time.take_host_time() <= calendar.timegm(time.localtime())
    assert host_time.take_host_time() is None


def test_without_a_radio_the_phones_screen_says_so():
    with built_on(picos.PICO_2) as device:
        device.do("hold D", "choose Phones", "expect This board has no Wi-Fi", "tap D", "expect Settings")


def test_without_a_radio_saves_that_had_phones_on_say_so_once(device):
    device.do(*SWITCH_ON, "wait 500")
    with built_on(picos.PICO, Flash(device.flash.image())) as plain:
        plain.do("wait 500", "expect This board has no Wi-Fi", "tap D", "wait 500")
        plain.do("power-cycle", "wait 500", "expect-no Phones are off")
    assert "data/crash.log" not in plain.flash.files()


def test_without_a_radio_reading_the_battery_leaves_the_led_alone():
    with built_on(picos.PICO) as device:
        device.circuit.vsys_millivolts = 3700
        assert device.sandbox.load("firmware.hardware.battery").read_millivolts() == pytest.approx(3700, abs=2)
        assert 25 not in device.circuit.driven


def test_deep_sleep_follows_a_computer_being_unplugged_and_plugged_in_again(device):
    circuit = device.circuit
    circuit.usb_host = True
    device.run(DARK_MS)
    assert circuit.deep_sleep_us == 0
    circuit.usb_host, circuit.vsys_millivolts = False, 3700
    device.run(11_000)
    assert circuit.deep_sleep_us > 9_000_000
    circuit.vsys_millivolts = 4750
    device.run(40)
    slept = circuit.deep_sleep_us
    device.run(5000)
    assert circuit.deep_sleep_us == slept


def test_spi_keeps_to_the_panels_speed_after_deep_sleep():
    with Driven("waveshare-oled-1.3") as device:
        device.run(DARK_MS)
        assert device.circuit.deep_sleep_us
        device.do("tap K1", "expect Number Chain")
        assert not device.panel.complaints


@pytest.mark.parametrize("then", ["plug", f"wait {DARK_MS}"], ids=["the display is back", "nobody comes"])
def test_the_radio_is_powered_down_after_blinking_for_a_missing_display(device, then):
    device.do("unplug", "wait 60000")
    assert device.circuit.radio_powered
    device.do(then, "wait 45000")
    assert not device.circuit.radio_powered


def test_blinking_never_powers_the_radio_down_under_the_phones(device):
    device.do(*SWITCH_ON, "unplug", "wait 5000", "plug", "wait 60000")
    assert device.circuit.access_point


def test_the_radio_leaves_the_air_at_once_and_loses_its_power_once_mdns_is_quiet(device):
    device.do(*SWITCH_ON, "hold C", "choose Switch off", "wait 35000")
    assert (device.circuit.access_point, device.circuit.radio_powered) == (None, True)
    device.run(10_000)
    assert not device.circuit.radio_powered


def test_a_radio_that_does_not_start_is_reported_and_no_code_is_shown(device):
    device.circuit.radio_broken = True
    device.do(*SWITCH_ON, "expect Phones are off", "tap D", "expect Switch on")


def test_the_radio_is_configured_before_it_starts():
    network = mock.MagicMock(AP_IF=1)
    Sandbox(network=network, machine=mock.Mock()).load("firmware.hardware.radio").AccessPoint("name", "password")
    assert network.WLAN().method_calls[:3] == [
        mock.call.active(False),
        mock.call.config(ssid="name", key="password", security=0x00400004),
        mock.call.active(True),
    ]


def test_without_a_radio_the_program_imports_only_what_such_a_board_is_given():
    with built_on(picos.PICO) as device:
        device.do("hold D", "choose Phones", "expect This board has no Wi-Fi")
        for name in program.import_order(has_radio=False):
            device.sandbox.load(name)
        loaded = {name for name in device.sandbox.modules if name.startswith(("engine.", "firmware."))}
    given = {path.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for path in program.sources(False)}
    assert loaded - given == {"firmware.main"}
