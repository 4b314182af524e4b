"""Real contacts: they bounce, stick, and close at awkward moments."""

import random

import pytest

from host_tests.driving import Driven
from tableside import boards


def bounce(device, name, closed, chance):
    """10 ms of chatter, ending as asked."""
    level = closed
    for _ in range(10):
        device.set_contact(name, level)
        gap = chance.uniform(0.05, 0.95)
        device.run(gap)
        device.set_contact(name, chance.random() < 0.5)
        device.run(1 - gap)
        level = not level
    device.set_contact(name, closed)


@pytest.mark.parametrize("board", ["breadboard", "keypad"])
def test_bouncing_contacts_count_once(board):
    chance = random.Random(1)
    with Driven(board) as device:
        device.do("tap D D D D")
        for name in "bc" * 30:
            for closed in (True, False):
                bounce(device, name, closed, chance)
                device.run(chance.uniform(25, 150))
        device.do("wait 100", "expect 30 cards", "expect 30 wilds")


def test_a_glitch_too_short_to_read_is_not_a_press(device):
    device.do("tap D D", "press B", "release B", "wait 100")
    assert device.pivot() is None


@pytest.mark.parametrize("board", ["breadboard", "keypad"])
@pytest.mark.parametrize("stuck", "ac")
def test_a_button_stuck_from_the_start_does_nothing_and_the_rest_work(board, stuck):
    device = Driven(board)
    device.set_contact(stuck, True)
    with device:
        device.do("tap D D B", "wait 3000", f"release {stuck}", "wait 100", "expect PIVOT")
        assert device.pivot() == "0"


def test_a_button_that_sticks_stops_repeating_and_lets_the_screen_rest(device):
    device.do("tap D D", "press B", "wait 16000")
    pivot, programs = device.pivot(), device.flash.programs
    device.run(61 * 60_000)
    assert (device.pivot(), device.flash.programs, device.panel.lit) == (pivot, programs, False)
    device.do("tap C C", "expect RELAY")


@pytest.mark.parametrize("board", ["breadboard", "keypad"])
def test_two_buttons_at_once_both_count(board):
    with Driven(board) as device:
        device.do("tap D D", "press B C", "wait 80", "release B C", "wait 100", "expect RELAY")
        assert device.pivot() == "0"


def test_three_keypad_keys_make_no_ghost():
    with Driven("keypad") as device:
        device.do("tap D D", "press 1", "wait 50", "press 2 4 5", "wait 50", "release 1 2 4 5", "wait 50")
        assert device.pivot() == "1"


@pytest.mark.parametrize("settings", [{}, {"steps_per_detent": 2}, {"steps_per_detent": 1, "reverse": True}], ids=str)
def test_a_fast_spun_encoder_loses_no_click(settings):
    board = boards.load("encoder")
    board["controls"] |= settings
    with Driven(board) as device:
        device.do("tap PSH PSH PSH PSH")
        device.turn(90, step_ms=0.25)
        device.turn(-37, step_ms=0.25)
        device.do("expect 53 cards")


def test_a_bouncing_encoder_counts_each_click_once():
    chance = random.Random(2)
    with Driven("encoder") as device:
        device.do("tap PSH PSH PSH PSH")
        for name, closed in [("tra", True), ("trb", True), ("tra", False), ("trb", False)] * 12:
            bounce(device, name, closed, chance)
            device.run(2)
        device.do("wait 100", "expect 12 cards")


@pytest.mark.parametrize(("board", "erase_ms"), [("breadboard", 45), ("breadboard", 400), ("keypad", 45)])
def test_a_press_during_a_save_counts(board, erase_ms):
    """Interrupts are off during the write. In the longest, the press is over before they are back."""
    with Driven(board) as device:
        device.do("tap D D")

        def press_meanwhile(*_):
            device.flash.on_write = None
            device.set_contact("c", True)
            device.set_contact("c", erase_ms < 80)
            device.circuit.now_us += erase_ms * 1000
            device.sandbox.modules["machine"].interrupt(device.circuit.take_edges())

        device.flash.on_write = press_meanwhile
        device.do("tap B", "release C", "wait 100", "expect RELAY")


def test_con_confirms_where_action_has_no_label():
    with Driven("encoder") as device:
        device.do("tap CON CON", "expect PIVOT", "tap CON", "expect RELAY", "expect Round 1")


def test_with_two_keys_each_seats_penalty_opens_on_card():
    with Driven("waveshare-oled-1.3") as device:
        device.do("tap K1 K0 K1", "tap K0 K0 K1 K0 K0 K1", "expect P1: left in hand")
        device.do("tap K0 K0 K1", "tap K1 K1", "expect P2: left in hand", "expect 2 cards")
