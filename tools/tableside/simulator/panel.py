"""An OLED as seen from its pins: bytes in, light out, and a complaint for whatever its datasheet forbids."""

import functools
import random

from PIL import Image

from .datasheets import DATASHEETS

SIZE = (128, 64)
_HORIZONTAL, _VERTICAL, _PAGED, _DOWN_A_COLUMN = range(4)


@functools.lru_cache(4096)  # The firmware sends the same few runs of commands over and over.
def _split(chip: str, data: bytes) -> tuple[list[tuple[int, bytes, bool]], bytes]:
    """Each whole command's code and arguments and whether the datasheet allows them, and the bytes left over."""
    commands = []
    while data:
        allowed = DATASHEETS[chip].commands.get(data[0])
        end = 1 + len(allowed or ())
        if len(data) < end:
            break
        code, arguments, data = data[0], data[1:end], data[end:]
        fits = allowed is not None and all(value in values for value, values in zip(arguments, allowed, strict=True))
        commands.append((code, arguments, fits))
    return commands, data


class Panel:
    """A panel just powered up. `changes` counts the writes that altered what it shows."""

    def __init__(self, chip: str) -> None:
        self.chip = chip
        self.datasheet = DATASHEETS[chip]
        self.ram = bytearray(random.Random(0).randbytes(self.datasheet.columns * self.datasheet.pages))
        self.complaints: list[str] = []
        self.changes = 0
        self.reset()

    def reset(self) -> None:
        self._on = self._inverted = self._mirrored = self._scans_up = False
        self._mode = _PAGED
        self._column = self._page = 0
        self._columns, self._pages = (0, 127), (0, 7)
        self._registers = {0x81: 0x7F, 0xD3: 0, 0xA8: 127 if self.chip == "sh1107" else 63}
        self._pending = b""  # A command that awaits its arguments.

    @property
    def lit(self) -> bool:
        needs_pump = 0x8D in self.datasheet.commands
        return self._on and not (needs_pump and self._registers.get(0x8D, 0x10) == 0x10)

    @property
    def contrast(self) -> int:
        return self._registers[0x81]

    def receive_i2c(self, transfer: bytes) -> None:
        while transfer:
            control = transfer[0]
            if control & 0x3F:
                self.complain(f"control byte {control:02X}")
            end = 2 if control & 0x80 else len(transfer)
            self.receive(transfer[1:end], is_data=bool(control & 0x40))
            transfer = transfer[end:]

    def receive(self, data: bytes, is_data: bool) -> None:
        if not is_data:
            commands, self._pending = _split(self.chip, self._pending + data)
            for command in commands:
                self._obey(*command)
            return
        before, columns, pages = bytes(self.ram), self.datasheet.columns, self.datasheet.pages
        at = self._page * columns + self._column
        if self._mode == _PAGED and self._mirrored and self._column + len(data) <= columns:
            self.ram[at : at + len(data)] = data
            self._column += len(data)
        elif self._mode == _DOWN_A_COLUMN and self._column < columns and self._page + len(data) <= pages:
            self.ram[at : at + len(data) * columns : columns] = data
            self._page = (self._page + len(data)) % pages
        else:
            for byte in data:
                self._take_data_byte(byte)
        self.changes += self.lit and self.ram != before

    def picture(self) -> Image.Image:
        if not self.lit:
            return Image.new("1", SIZE)
        columns, pages = self.datasheet.columns, self.datasheet.pages
        by_column = b"".join(self.ram[column::columns] for column in range(columns))
        image = Image.frombytes("1", (8 * pages, columns), by_column, "raw", "1;IR" if self._inverted else "1;R")
        if self.chip == "sh1107":
            # The Pico-OLED-1.3's glass lies on its side, on the columns that an offset of 0x60 selects.
            first = (self._registers[0xD3] - 0x60) % 128
            image = image.crop((0, first, 128, first + 64))
            flip_x, flip_y = self._mirrored, not self._scans_up
        else:
            first, offset = self.datasheet.first_column, self._registers[0xD3]
            image = image.transpose(Image.Transpose.TRANSPOSE).crop((first, offset, first + 128, offset + 64))
            flip_x, flip_y = False, not self._scans_up
        if flip_x:
            image = image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
        return image.transpose(Image.Transpose.FLIP_TOP_BOTTOM) if flip_y else image

    def complain(self, what: str) -> None:
        self.complaints.append(f"the {self.chip.upper()}'s datasheet does not allow {what}")

    def _obey(self, code: int, arguments: bytes, is_allowed: bool) -> None:
        if not is_allowed:
            self.complain(f"command {bytes([code, *arguments]).hex(' ').upper()}")
        elif code == 0xAD and self._on and self.chip.startswith("sh"):
            self.complain("command AD while the display is on")
        elif code < 0x20 or 0xB0 <= code <= 0xBF or code in (0x20, 0x21, 0x22):
            self._address(code, arguments)
        elif not arguments or self._registers.get(code) != arguments[0]:
            self._configure(code, arguments)

    def _address(self, code: int, arguments: bytes) -> None:
        windowed = self._mode in (_HORIZONTAL, _VERTICAL)
        if code in (0x20, 0x21) and not arguments:
            self._mode = _PAGED if code == 0x20 else _DOWN_A_COLUMN
        elif code == 0x20:
            self._mode = arguments[0]
        elif windowed != bool(arguments):
            self.complain(f"command {code:02X} in this addressing mode")
        elif code == 0x21:
            self._columns, self._column = (arguments[0], arguments[1]), arguments[0]
        elif code == 0x22:
            self._pages, self._page = (arguments[0], arguments[1]), arguments[0]
        elif code < 0x10:
            self._column = self._column & 0xF0 | code
        elif code < 0x20:
            self._column = self._column & 0x0F | (code & 0x0F) << 4
        else:
            self._page = code & 0x0F

    def _configure(self, code: int, arguments: bytes) -> None:
        before = (self.lit, self._inverted, self._scans_up, self.contrast)
        if arguments:
            self._registers[code] = arguments[0]
        elif code in (0xA0, 0xA1):
            self._mirrored = code == 0xA1
        elif code in (0xA6, 0xA7):
            self._inverted = code == 0xA7
        elif code in (0xAE, 0xAF):
            self._on = code == 0xAF
        elif code in (0xC0, 0xC8):
            self._scans_up = code == 0xC8
        self.changes += before != (self.lit, self._inverted, self._scans_up, self.contrast)

    def _take_data_byte(self, byte: int) -> None:
        columns = self.datasheet.columns
        if self._column >= columns:
            self.complain("data past the last column")
            return
        # A0 and A1 act as data is written, except on the SH1107.
        column = self._column if self._mirrored or self.chip == "sh1107" else columns - 1 - self._column
        self.ram[self._page * columns + column] = byte
        if self._mode == _PAGED:
            self._column += 1
        elif self._mode == _DOWN_A_COLUMN:
            self._page = (self._page + 1) % self.datasheet.pages
        elif self._mode == _HORIZONTAL:
            if self._next_column():
                self._next_page()
        elif self._next_page():
            self._next_column()

    def _next_column(self) -> bool:
        first, last = self._columns
        self._column = first if self._column >= last else self._column + 1
        return self._column == first

    def _next_page(self) -> bool:
        first, last = self._pages
        self._page = first if self._page >= last else self._page + 1
        return self._page == first
