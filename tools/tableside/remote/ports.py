"""Finding the board's serial port, and saying why one will not open."""

import errno
import string
from pathlib import Path

import serial
from serial.tools import list_ports

from ..errors import Failure

_RASPBERRY_PI = 0x2E8A
_USB_DEVICES = Path("/sys/bus/usb/devices")
_BOOTSEL_IDS = {("2e8a", "0003"), ("2e8a", "000f")}
_BOOTSEL_DRIVES = ("/Volumes/RPI-RP2", *(f"{letter}:/" for letter in string.ascii_uppercase[3:]))


def find_port() -> str:
    """Only a Raspberry Pi's: mpremote by itself would open the first serial device that it finds."""
    ports = sorted(port.device for port in list_ports.comports() if port.vid == _RASPBERRY_PI)
    if len(ports) > 1:
        raise Failure(f"several boards are plugged in; choose with --port {' or --port '.join(ports)}")
    if not ports:
        raise Failure(_absent("no board found", "name its port with"))
    return ports[0]


def why_closed(port: str) -> str:
    """mpremote reports every cause alike, so open the port again to learn which it is."""
    try:
        serial.serial_for_url(port, exclusive=True).close()
    except (OSError, ValueError) as error:
        code = getattr(error, "errno", None)
        if code in (errno.EACCES, errno.EPERM):
            return f"no permission to open {port}; run `sudo usermod -aG dialout $USER`, then log in again"
        # Windows has no errno here, and says "Access is denied" of a busy port.
        if code not in (errno.EBUSY, errno.EAGAIN) and "PermissionError" not in str(error):
            return _absent(f"no board at {port}", "check the name given to")
    return f"{port} is busy; close the program that has it open, such as Thonny or a serial monitor"


def _absent(fault: str, advice: str) -> str:
    if _in_bootsel():
        return "the board is in BOOTSEL mode; copy MicroPython's Pico W UF2 onto its RPI-RP2 drive, then try again"
    return f"{fault}; plug the Pico in with a USB cable that carries data, or {advice} --port (with make, PORT=)"


def _in_bootsel() -> bool:
    for vendor in _USB_DEVICES.glob("*/idVendor"):
        if (vendor.read_text().strip(), vendor.with_name("idProduct").read_text().strip()) in _BOOTSEL_IDS:
            return True
    return any(Path(drive, "INFO_UF2.TXT").exists() for drive in _BOOTSEL_DRIVES)
