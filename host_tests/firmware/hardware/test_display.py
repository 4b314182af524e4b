import random
from unittest import mock

import pytest

from host_tests.driving import Driven
from tableside import boards
from tableside.simulator.sandbox import Sandbox

PLAY = "tap D D B C"


@pytest.fixture(scope="module")
def reference():
    with Driven() as device:
        device.do(PLAY)
        return device.picture()


def with_panel(**changes):
    board = boards.load()
    if changes.get("bus") == "spi":
        board["panel"] = {"chip": "ssd1306", "upside_down": False, "sck": 18, "mosi": 19, "cs": 17, "dc": 16}
    board["panel"] |= changes
    return Driven(board)


@pytest.mark.parametrize("chip", boards.CHIPS)
@pytest.mark.parametrize("wiring", [{}, {"reset": 6}, {"bus": "spi", "reset": 6}], ids=["i2c", "i2c+reset", "spi"])
@pytest.mark.parametrize("upside_down", [False, True])
def test_every_chip_shows_the_same_picture(reference, chip, wiring, upside_down):
    with with_panel(chip=chip, upside_down=upside_down, **wiring) as device:
        device.do(PLAY)
        assert device.picture().tobytes() == reference.rotate(180 * upside_down).tobytes()


@pytest.mark.parametrize("chip", boards.CHIPS)
def test_turning_the_screen_and_brightness_are_settings(chip):
    with with_panel(chip=chip) as device:
        device.do("hold D", "choose Settings", "choose Brightness", "tap B")
        assert device.panel.contrast == 255
        header = device.picture().crop((0, 0, 128, 16))
        device.tap("d")
        assert device.picture().rotate(180).crop((0, 0, 128, 16)).tobytes() == header.tobytes()


def test_either_address_is_found(reference):
    device = Driven()
    device.circuit.address = 0x3D
    with device:
        device.do(PLAY)
        assert device.picture().tobytes() == reference.tobytes()
        assert not device.console()


@pytest.mark.parametrize("board", boards.names())
@pytest.mark.parametrize("away_ms", [0, 50, 10_000])
def test_the_picture_returns_within_3_s_of_plugging_the_panel_back(board, away_ms):
    with Driven(board) as device:
        device.run(1000)
        picture = device.picture().tobytes()
        for offset_ms in (10, 170, 320):
            device.do(f"wait {offset_ms}", "unplug", f"wait {away_ms}", "plug", "wait 3000")
            assert device.picture().tobytes() == picture


def test_presses_count_while_the_panel_is_away(device, reference):
    device.do("unplug", PLAY, "plug", "wait 3000")
    assert device.picture().tobytes() == reference.tobytes()


def test_with_no_display_the_led_blinks_twice_and_the_console_says_why():
    device = Driven()
    device.unplug_panel()
    with device:
        led = ""
        for _ in range(21):
            device.run(330)
            led += str(device.circuit.driven.get("LED", 0))
        assert "10100001010000" in led
        assert "No display answers at I2C address 0x3C or 0x3D (SDA GP4, SCL GP5)" in device.console()
        device.do("plug", "wait 1000", "expect Number Chain")
        assert device.circuit.driven["LED"] == 0


def test_a_reset_in_the_middle_of_a_command_is_survived(reference):
    class HalfCommand(Driven):
        def prepare(self, sandbox):
            super().prepare(sandbox)
            self.panel.receive(b"\x81", is_data=False)

    with HalfCommand() as device:
        device.do(PLAY)
        assert device.picture().tobytes() == reference.tobytes()


@pytest.fixture
def mocked():
    machine = mock.Mock()
    module = Sandbox(machine=machine, time=mock.Mock()).load("firmware.hardware.display")
    display = module.Display(boards.load()["panel"])
    sent = []
    machine.I2C.return_value.writevto.side_effect = lambda address, parts: sent.append(b"".join(parts))
    display.refresh()
    return machine, display, sent


def test_the_bus_is_set_up_as_wired_and_no_transfer_is_longer_than_a_page(mocked):
    machine, _, sent = mocked
    machine.I2C.assert_called_once_with(0, sda=mock.ANY, scl=mock.ANY, freq=400_000)
    assert machine.Pin.call_args_list == [mock.call(4), mock.call(5)]
    assert max(map(len, sent)) == 7 + 128
    assert sent[-1] == b"\x00\xaf"


def test_only_what_changed_is_sent(mocked):
    _, display, sent = mocked
    sent.clear()
    display.show()
    assert sent == []
    display.frame[3 * 128 + 0x25 : 3 * 128 + 0x27] = b"ab"
    display.show()
    assert sent == [b"\x80\xb3\x80\x05\x80\x12\x40ab"]


@pytest.mark.parametrize("board", ["breadboard", "encoder", "waveshare-oled-1.3"])
def test_scattered_changes_leave_the_panel_as_a_whole_frame_would(board):
    chance = random.Random(3)
    with Driven(board) as device:
        display = device.hardware.display
        device.circuit.pause_at_us = 1 << 60
        for _ in range(40):
            for _ in range(chance.randrange(30)):
                display.frame[chance.randrange(1024)] = chance.randrange(256)
            display.show()
        picture = device.picture().tobytes()
        device.plug_panel()
        for _ in range(8):
            display.refresh()
        assert device.picture().tobytes() == picture


@pytest.mark.parametrize("chip", ["sh1106", "sh1107"])
def test_an_sh110x_is_given_100_ms_between_its_supply_and_being_lit(chip):
    calls = mock.Mock()
    module = Sandbox(machine=calls.machine, time=calls.time).load("firmware.hardware.display")
    module.Display(boards.load()["panel"] | {"chip": chip}).refresh()
    steps = [call.args[-1] for call in calls.mock_calls if call[0].endswith(("writevto", "sleep_ms"))]
    assert b"\xad" in steps[0][1]
    assert steps[1] == 100
    assert steps[-1][1] == b"\xaf"
