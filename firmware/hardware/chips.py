"""Each display controller's set-up, from its own datasheet. The same code differs between chips."""

from micropython import const

from .panels import Chip

_FLAT = const(b"\x40\xd3\x00\xda\x12")  # Start line 0, no offset, alternate COM pins.
_PAGE_MODE = const(b"\x20\x02")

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
