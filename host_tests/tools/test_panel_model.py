"""The panel models are strict, or they would prove nothing about the drivers."""

import pytest

from host_tests.driving import Driven
from tableside.errors import Failure
from tableside.simulator.panel import Panel


@pytest.mark.parametrize(
    ("chip", "commands"),
    [
        ("ssd1306", "ad 30"),
        ("ssd1306", "20 03"),
        ("ssd1306", "d9 f0"),
        ("ssd1306", "a8 0e"),
        ("ssd1306", "21 00 7f"),
        ("ssd1306", "20 00 b0"),
        ("ssd1315", "ad 8b"),
        ("ssd1309", "8d 14"),
        ("sh1106", "20 02"),
        ("sh1106", "8d 14"),
        ("sh1106", "af ad 8b"),
        ("sh1107", "da 12"),
        ("sh1107", "40"),
        ("sh1107", "18"),
    ],
)
def test_what_a_datasheet_forbids_is_a_complaint(chip, commands):
    panel = Panel(chip)
    panel.receive(bytes.fromhex(commands), is_data=False)
    assert panel.complaints


def test_arguments_may_come_in_later_transfers():
    panel = Panel("ssd1306")
    for byte in b"\x81\x42":
        panel.receive_i2c(bytes([0x80, byte]))
    assert (panel.contrast, panel.complaints) == (0x42, [])


def test_an_ssd1306_stays_dark_without_its_charge_pump():
    panel = Panel("ssd1306")
    panel.receive(b"\xaf", is_data=False)
    assert not panel.lit


def test_the_wrong_chips_driver_fails_the_run():
    other = Driven()
    other.plug_panel = lambda: setattr(other, "panel", Panel("sh1106"))
    with pytest.raises(Failure, match="SH1106's datasheet does not allow command 20"):
        other.power_on()
    other.power_off()
