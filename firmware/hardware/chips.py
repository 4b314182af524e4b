"""The display controllers: the commands that all share, and each one's set-up, from its own datasheet."""

from micropython import const

OFF = b"\xae"
ON = b"\xaf"
CONTRAST = b"\x81"

# A Pico reset can leave the chip waiting for a command's arguments. No-ops use them up.
NO_OPS = b"\xe3\xe3"
_FLAT = const(b"\x40\xd3\x00\xda\x12")  # Start line 0, no offset, alternate COM pins.
_PAGE_MODE = const(b"\x20\x02")


class Chip:
    """A panel is written a line at a time: a page of 128 columns, or `by_rows`, a row of 16 bytes."""

    def __init__(
        self,
        setup: bytes,
        while_off: bytes = b"",
        ways_up: tuple[bytes, bytes] = (b"\xa1\xc8", b"\xa0\xc0"),
        first_column: int = 0,
        by_rows: bool = False,
        settle_ms: int = 0,
    ) -> None:
        self.setup = b"\xa4\xa6\xa8\x3f" + setup  # Show the RAM, not inverted, on 64 rows.
        self.while_off = while_off
        self.ways_up = ways_up
        self.first_column = first_column
        self.by_rows = by_rows
        self.settle_ms = settle_ms


# The rest of each setup: D5 clock, D9 pre-charge, DB deselect level, 8D or AD the panel's supply.
CHIPS = {
    "ssd1306": Chip(_FLAT + _PAGE_MODE + b"\xd5\x80\xd9\xf1\xdb\x30\x8d\x14"),
    "ssd1315": Chip(_FLAT + _PAGE_MODE + b"\xd5\x80\xd9\xf1\xdb\x30\xad\x30\x8d\x14"),
    "ssd1309": Chip(_FLAT + _PAGE_MODE + b"\xd5\x70\xd9\x22\xdb\x34"),
    # The glass starts at the third of the chip's 132 columns, either way up.
    "sh1106": Chip(_FLAT + b"\xd5\x50\xd9\x22\xdb\x35", b"\xad\x8b", first_column=2, settle_ms=100),
    # As wired on the Pico-OLED-1.3: a portrait panel on its side, with a supply of its own.
    "sh1107": Chip(
        b"\xdc\x00\x21\xd3\x60\xd5\x41\xd9\x22\xdb\x35",
        b"\xad\x8a",
        ways_up=(b"\xa0\xc0", b"\xa1\xc0"),
        by_rows=True,
        settle_ms=100,
    ),
}
