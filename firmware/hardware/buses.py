"""The two ways in which a panel is wired."""

from machine import I2C, SPI, Pin, freq
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# I2C control bytes.
_COMMANDS = const(b"\x00")
_ONE_COMMAND = const(0x80)
_DATA = const(0x40)


class I2cBus:
    """A write raises OSError when nothing answers."""

    def __init__(self, panel: "dict[str, Any]") -> None:
        sda = panel["sda"]
        self.i2c = I2C(sda >> 1 & 1, sda=Pin(sda), scl=Pin(panel["scl"]), freq=400_000)
        self._address = panel["address"]
        self._long = bytearray((_ONE_COMMAND, 0, _ONE_COMMAND, 0, _ONE_COMMAND, 0, _DATA))
        self._short = memoryview(self._long)[2:]
        self.wiring = f"I2C address 0x3C or 0x3D (SDA GP{sda}, SCL GP{panel['scl']})"

    def commands(self, commands: bytes) -> None:
        try:
            self.i2c.writevto(self._address, (_COMMANDS, commands))
        except OSError:
            self._address ^= 1  # Modules come strapped to either address: try the other next.
            raise

    def data(self, page: int, column: int, data: memoryview, same_page: bool) -> None:
        """At most a page a transfer: MicroPython's 50 ms timeout covers all of it."""
        head = self._long
        head[1] = 0xB0 | page
        head[3] = column & 15
        head[5] = 0x10 | column >> 4
        self.i2c.writevto(self._address, (self._short if same_page else head, data))


class SpiBus:
    """With the interface of I2cBus. It cannot tell whether anything is listening."""

    def __init__(self, panel: "dict[str, Any]") -> None:
        sck = panel["sck"]
        # Deep sleep leaves SPI on the core's clock, which is faster than its first one. Move it there now, so
        # that the divider worked out below stays right.
        freq(freq(), freq())  # type: ignore[call-overload]
        # SPI first: it claims its default MISO pin, which may be the one that DC needs.
        self._spi = SPI(sck >> 3 & 1, 4_000_000, sck=Pin(sck), mosi=Pin(panel["mosi"]))
        self._dc = Pin(panel["dc"], Pin.OUT, value=0)
        self._cs = Pin(panel["cs"], Pin.OUT, value=1)
        self.wiring = "SPI"

    def commands(self, commands: bytes) -> None:
        self._write(0, commands)

    def data(self, page: int, column: int, data: memoryview, same_page: bool) -> None:
        self._write(0, bytes((0xB0 | page, column & 15, 0x10 | column >> 4)))
        self._write(1, data)

    def _write(self, is_data: int, data: bytes | memoryview) -> None:
        self._dc.value(is_data)
        self._cs.value(0)
        self._spi.write(data)
        self._cs.value(1)
