"""Each reason for not reaching a board gets one line, with its cure."""

import errno
import os
import pty
from types import SimpleNamespace
from unittest import mock

import pytest
import serial

from tableside.cli import main
from tableside.errors import Failure
from tableside.remote import ports


@pytest.fixture(autouse=True)
def usb(tmp_path):
    with mock.patch.object(ports, "_USB_DEVICES", tmp_path), mock.patch.object(ports, "_BOOTSEL_DRIVES", ()):
        yield tmp_path


def plugged_in(**vendors):
    found = [SimpleNamespace(device=name, vid=vendor) for name, vendor in vendors.items()]
    return mock.patch.object(ports.list_ports, "comports", return_value=found)


def test_only_a_pico_is_picked():
    with plugged_in(modem=0x1234, pico=0x2E8A):
        assert ports.find_port() == "pico"
    with plugged_in(modem=0x1234), pytest.raises(Failure, match="no board found; plug the Pico in"):
        ports.find_port()
    with plugged_in(one=0x2E8A, two=0x2E8A), pytest.raises(Failure, match="--port one or --port two"):
        ports.find_port()


def test_bootsel_mode(usb):
    (usb / "1-1").mkdir()
    (usb / "1-1/idVendor").write_text("2e8a\n")
    (usb / "1-1/idProduct").write_text("0003\n")
    with plugged_in(), pytest.raises(Failure, match="BOOTSEL mode; copy MicroPython"):
        ports.find_port()


def test_a_missing_port(tmp_path, capsys):
    assert main(["flash", "--port", str(tmp_path / "tty")]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert f"no board at {tmp_path / 'tty'}; plug the Pico in" in line


def test_a_busy_port(capsys):
    ours, theirs = pty.openpty()
    with serial.Serial(os.ttyname(theirs), exclusive=True) as holder:
        assert main(["flash", "--port", holder.port]) == 1
    os.close(ours)
    os.close(theirs)
    (line,) = capsys.readouterr().err.splitlines()
    assert "is busy; close the program" in line


def test_no_permission():
    with mock.patch.object(serial, "serial_for_url", side_effect=serial.SerialException(errno.EACCES, "denied")):
        assert "no permission to open tty; run `sudo usermod -aG dialout" in ports.why_closed("tty")
