"""A panel on I2C. A write raises OSError when nothing answers."""

from machine import I2C, Pin
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# I2C control bytes.
_COMMANDS = const(b"\x00")
_ONE_COMMAND = const(0x80)
_DATA = const(0x40)


class I2cBus:
    def __init__(self, panel: "dict[str, Any]") -> None:
        sda = panel["sda"]
        self._i2c = I2C(sda >> 1 & 1, sda=Pin(sda), scl=Pin(panel["scl"]), freq=400_000)
        self._address = panel["address"]
        self._long = bytearray((_ONE_COMMAND, 0, _ONE_COMMAND, 0, _ONE_COMMAND, 0, _DATA))
        self._short = memoryview(self._long)[2:]
        self.wiring = f"I2C address 0x3C or 0x3D (SDA GP{sda}, SCL GP{panel['scl']})"

    def commands(self, commands: bytes) -> None:
        try:
            self._i2c.writevto(self._address, (_COMMANDS, commands))
        except OSError:
            self._address ^= 1  # Modules come strapped to either address: try the other next.
            raise

    def data(self, page: int, column: int, data: memoryview, same_page: bool) -> None:
        """At most a page a transfer: MicroPython's 50 ms timeout covers all of it."""
        head = self._long
        head[1] = 0xB0 | page
        head[3] = column & 15
        head[5] = 0x10 | column >> 4
        self._i2c.writevto(self._address, (self._short if same_page else head, data))
