"""A panel on SPI, with the interface of I2cBus. It cannot tell whether anything is listening."""

from machine import SPI, Pin, freq

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class SpiBus:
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
