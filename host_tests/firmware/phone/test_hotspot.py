"""The radio's calls, and the codes that lead a phone to it."""

import random
import socket

import pytest
import zxingcpp
from PIL import Image, ImageOps

from host_tests.driving import Driven
from tableside.bench import scenes
from tableside.simulator.sandbox import Sandbox

SWITCH_ON = ("hold D", "choose Phones", "choose Switch on", "wait 300")


def scan(picture):
    """With the dark glass round it that a camera would see."""
    enlarged = picture.convert("L").resize((picture.width * 4, picture.height * 4), Image.Resampling.NEAREST)
    return [found.text for found in zxingcpp.read_barcodes(ImageOps.expand(enlarged, 20, 0))]


@pytest.mark.parametrize("board", ["breadboard", "keypad"])
def test_both_codes_are_read_from_the_screen_and_given_in_plain_text(board):
    with Driven(board, seed=board) as device:
        assert device.circuit.access_point is None
        device.do(*SWITCH_ON)
        name, password, _ = device.circuit.access_point
        assert scan(device.picture()) == [f"WIFI:T:WPA;S:{name};P:{password};;"]
        device.do(f"expect {name}", f"expect {password}", "tap D", "expect 192.168.4.1")
        assert scan(device.picture()) == ["http://192.168.4.1/"]


def test_codes_of_every_length_decode():
    qr, chance = Sandbox().load("firmware.ui.qr"), random.Random(1)
    for length in [*range(1, qr.MOST_BYTES + 1)] * 4:
        text = "".join(chance.choices("abcxyz0189:;/.-", k=length))
        code = Image.frombytes("L", (29, 29), bytes(255 * (not dark) for dark in qr.encode(text.encode())))
        (found,) = zxingcpp.read_barcodes(ImageOps.expand(code, 2, 255).resize((132, 132), Image.Resampling.NEAREST))
        assert (found.text, found.extra["UEC"]) == (text, 1.0)  # No error correction was used up.


def test_each_device_keeps_a_password_of_its_own(device):
    device.do(*SWITCH_ON)
    first = device.circuit.access_point
    device.do("power-cycle", "wait 300")
    assert device.circuit.access_point == first
    device.do("hold C", "choose Switch off")
    assert (device.circuit.access_point, device.hardware.radio_on) == (None, False)
    with Driven(seed="another") as other:
        other.do(*SWITCH_ON)
        assert other.circuit.access_point[1] != first[1]


def test_a_server_that_cannot_start_says_so_and_leaves_the_radio_off(device):
    taken = socket.create_server(("127.0.0.1", 0))
    with taken, Driven(device.board | {"phone_port": taken.getsockname()[1]}) as blocked:
        blocked.do(*SWITCH_ON, "expect Phones are off", "tap D", "expect Switch on")
        assert blocked.circuit.access_point is None


def test_the_simulators_busy_phones_are_answered_and_leave_the_game_to_the_buttons():
    device = Driven(flash=scenes.with_phones())
    device.has_busy_phones = True
    with device:
        device.do(scenes.ROUND, "expect Round 2", "wait 1000")  # The sixth errand is the page, which is paced.
        polls, errands = device.sandbox.modules["busy_socket"].replies
        assert (polls > 120, errands > 5, device.console()) == (True, True, "")


def test_there_is_no_deep_sleep_with_the_radio_on(device):
    device.do(*SWITCH_ON, "wait 910000")
    assert (device.panel.lit, device.circuit.deep_sleep_us) == (False, 0)
