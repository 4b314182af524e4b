"""Finding the board's serial port, and saying why one will not open."""

import contextlib
import errno
import os
import string
import sys
from pathlib import Path

import serial

from .. import picos
from ..errors import Failure

_RASPBERRY_PI = 0x2E8A
USB_DEVICES = Path("/sys/bus/usb/devices")
_BOOTSEL_IDS = {("2e8a", "0003"): "RP2040", ("2e8a", "000f"): "RP2350"}
BOOTSEL_DRIVES = (
    *(f"/Volumes/{drive}" for drive in picos.DRIVES.values()),
    *(f"{letter}:/" for letter in string.ascii_uppercase[3:]),
)
# A power cut while one of MicroPython's own sectors is rewritten leaves a board that never appears.
IF_CUT_SHORT = (
    "If an install was cut short, hold BOOTSEL while plugging in, copy MicroPython's own UF2 onto the drive, "
    "and run `tableside flash` again: saved games are kept"
)


def find_port() -> str:
    """Only a Raspberry Pi's: mpremote by itself would open the first serial device that it finds."""
    from serial.tools import list_ports  # It loads system libraries, which commands with no board can do without.

    ports = sorted(port.device for port in list_ports.comports() if port.vid == _RASPBERRY_PI)
    if len(ports) > 1:
        raise Failure(f"several boards are plugged in; choose with --port {' or --port '.join(ports)}")
    if not ports:
        raise Failure(_absent("no board found", "name its port with"))
    return ports[0]


def for_mpremote(port: str) -> str:
    """mpremote runs in another folder, and on Windows reads the name as a regular expression."""
    if sys.platform == "win32":
        return port.removeprefix("\\\\.\\").replace("\\", "/")
    return os.path.abspath(port) if os.path.exists(port) else port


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
    if chip := _chip_in_bootsel():
        models = " or ".join(model.name for model in picos.MODELS if model.chip == chip)
        return (
            f"the board is in BOOTSEL mode; copy MicroPython's UF2 for your {models} "
            f"onto its {picos.DRIVES[chip]} drive, which keeps saved games, then try again"
        )
    return (
        f"{fault}; plug the Pico in with a USB cable that carries data, or {advice} --port (with make, PORT=). "
        + IF_CUT_SHORT
    )


def _chip_in_bootsel() -> str | None:
    """Linux may not mount the drive, but lists USB devices."""
    for vendor in USB_DEVICES.glob("*/idVendor"):
        ids = (vendor.read_text().strip(), vendor.with_name("idProduct").read_text().strip())
        if ids in _BOOTSEL_IDS:
            return _BOOTSEL_IDS[ids]
    for drive in BOOTSEL_DRIVES:
        with contextlib.suppress(OSError):
            about = Path(drive, "INFO_UF2.TXT").read_bytes()
            for chip, name in picos.DRIVES.items():
                if f"Board-ID: {name}".encode() in about:
                    return chip
    return None
