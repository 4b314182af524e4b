"""Each reason for not reaching a board gets one line, with its cure."""

import errno
import os
import sys
from types import SimpleNamespace
from unittest import mock

import pytest
import serial

from tableside.cli import main
from tableside.errors import Failure
from tableside.remote import ports


@pytest.fixture(autouse=True)
def usb(tmp_path):
    with mock.patch.object(ports, "USB_DEVICES", tmp_path), mock.patch.object(ports, "BOOTSEL_DRIVES", ()):
        yield tmp_path


def plugged_in(**vendors):
    found = [SimpleNamespace(device=name, vid=vendor) for name, vendor in vendors.items()]
    return mock.patch("serial.tools.list_ports.comports", return_value=found)


def test_only_a_pico_is_picked():
    with plugged_in(modem=0x1234, pico=0x2E8A):
        assert ports.find_port() == "pico"
    with plugged_in(modem=0x1234), pytest.raises(Failure, match="no board found; plug the Pico in"):
        ports.find_port()
    with plugged_in(one=0x2E8A, two=0x2E8A), pytest.raises(Failure, match="--port one or --port two"):
        ports.find_port()


@pytest.mark.parametrize(
    ("product", "advice"),
    [("0003", "your Pico or Pico W onto its RPI-RP2 drive"), ("000f", "your Pico 2 or Pico 2 W onto its RP2350 drive")],
)
def test_bootsel_mode_by_usb_id(usb, product, advice):
    (usb / "1-1").mkdir()
    (usb / "1-1/idVendor").write_text("2e8a\n")
    (usb / "1-1/idProduct").write_text(f"{product}\n")
    with plugged_in(), pytest.raises(Failure, match=f"BOOTSEL mode; .* {advice}"):
        ports.find_port()


@pytest.mark.parametrize(
    ("board_id", "message"),
    [("RPI-RP2", "Pico or Pico W"), ("RP2350", "Pico 2 or Pico 2 W"), ("SAMD21", "no board found")],
)
def test_bootsel_mode_by_drive(tmp_path, board_id, message):
    (tmp_path / "INFO_UF2.TXT").write_text(f"UF2 Bootloader v1.0\nBoard-ID: {board_id}\n")
    with plugged_in(), mock.patch.object(ports, "BOOTSEL_DRIVES", [tmp_path]), pytest.raises(Failure, match=message):
        ports.find_port()


@pytest.mark.parametrize("typed", ["COM3", r"\\.\COM3"])
def test_on_windows_mpremote_gets_the_ports_plain_name(typed):
    with mock.patch.object(sys, "platform", "win32"):
        assert ports.for_mpremote(typed) == "COM3"


def test_a_board_that_never_appears_is_told_how_to_recover_from_a_cut():
    with plugged_in(), pytest.raises(Failure, match="cut short, hold BOOTSEL .* own UF2 .* saved games are kept"):
        ports.find_port()


def test_a_missing_port(tmp_path, capsys):
    assert main(["flash", "--port", str(tmp_path / "tty")]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert f"no board at {tmp_path / 'tty'}; plug the Pico in" in line


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminals")
def test_a_busy_port(capsys):
    ours, theirs = os.openpty()
    with serial.Serial(os.ttyname(theirs), exclusive=True) as holder:
        assert main(["flash", "--port", holder.port]) == 1
    os.close(ours)
    os.close(theirs)
    (line,) = capsys.readouterr().err.splitlines()
    assert "is busy; close the program" in line


def test_no_permission():
    with mock.patch.object(serial, "serial_for_url", side_effect=serial.SerialException(errno.EACCES, "denied")):
        assert "no permission to open tty; run `sudo usermod -aG dialout" in ports.why_closed("tty")
