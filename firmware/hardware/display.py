"""The OLED. It is sent only what changed, and may be unplugged at any moment."""

from machine import Pin
from micropython import const

from ..timers import sleep_ms
from .buses import I2cBus, SpiBus
from .chips import CHIPS, CONTRAST, NO_OPS, OFF, ON
from .native import next_span, transpose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_FRAME_BYTES = const(1024)
_EIGHTH = const(128)

# Eight of these restore the whole picture inside 3 s.
REFRESH_MS = 330


class Display:
    """Draw into `frame`, then `show`. Call `refresh` every REFRESH_MS: it also connects the panel."""

    def __init__(self, panel: "dict[str, Any]") -> None:
        self._chip = CHIPS[panel["chip"]]
        self.bus = SpiBus(panel) if panel["bus"] == "spi" else I2cBus(panel)
        self._reset = Pin(panel["reset"], Pin.OUT, value=1) if "reset" in panel else None
        self._mounted_upside_down = panel["upside_down"]
        self.wiring = self.bus.wiring
        self._line_mask = 15 if self._chip.by_rows else 127
        self.frame = bytearray(_FRAME_BYTES)
        self._shown = bytearray(_FRAME_BYTES)
        self._view = memoryview(self._shown)
        self.connected = False
        self._contrast: int | None = 0x7F
        self._turned = self._mounted_upside_down
        self._refresh_at = 0
        self._page = -1

    @property
    def lit(self) -> bool:
        return self._contrast is not None

    def show(self) -> None:
        if not self.connected:
            return
        try:
            frame = self._as_rows() if self._chip.by_rows else self.frame
            shown, mask = self._shown, self._line_mask
            span = next_span(frame, shown, 0, mask)
            while span:
                self._send(span >> 16, span & 0xFFFF)
                span = next_span(frame, shown, span & 0xFFFF, mask)
        except OSError:
            self.connected = False

    def configure(self, contrast: int | None, turned: bool) -> None:
        """A contrast of None switches the panel off."""
        turned = turned != self._mounted_upside_down
        if (contrast, turned) == (self._contrast, self._turned):
            return
        # Mirroring affects only what is written afterwards, and a dark panel was not being refreshed.
        afresh = turned != self._turned or self._contrast is None
        self._contrast, self._turned = contrast, turned
        if self.connected:
            self._update(_FRAME_BYTES if afresh else 0)

    def refresh(self) -> None:
        """Resend the registers and an eighth of the picture.

        A panel that lost power for a moment answers as if nothing had happened, and cannot be asked.
        """
        if self.connected:
            self._update(_EIGHTH)
            return
        if self._reset:
            self._reset.value(0)
            sleep_ms(1)
            self._reset.value(1)
            sleep_ms(1)
        for _ in range(2):  # Once for each address.
            try:
                self.bus.commands(NO_OPS + OFF + self._chip.while_off)
            except OSError:
                continue
            sleep_ms(self._chip.settle_ms)
            self._shown[:] = self._as_rows() if self._chip.by_rows else self.frame
            self._update(_FRAME_BYTES)
            return

    def _as_rows(self) -> bytearray:
        rows = bytearray(_FRAME_BYTES)
        transpose(self.frame, rows)
        return rows

    def _update(self, count: int) -> None:
        """Send the registers and the next `count` bytes, then light the panel: its RAM starts as noise."""
        try:
            way_up = self._chip.ways_up[self._turned]
            self.bus.commands(self._chip.setup + way_up + CONTRAST + bytes((self._contrast or 1,)))
            self._page = -1
            line = self._line_mask + 1
            for _ in range(count // line):
                self._send(self._refresh_at, self._refresh_at + line)
                self._refresh_at = (self._refresh_at + line) % _FRAME_BYTES
            self.bus.commands(OFF if self._contrast is None else ON)
            self.connected = True
        except OSError:
            self.connected = False

    def _send(self, start: int, end: int) -> None:
        if self._chip.by_rows:
            row = start >> 4
            self.bus.data(start & 15, row if self._turned else 63 - row, self._view[start:end], False)
        else:
            page = start >> 7
            self.bus.data(page, self._chip.first_column + (start & 127), self._view[start:end], page == self._page)
            self._page = page
