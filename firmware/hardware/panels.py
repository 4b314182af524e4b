"""The commands that all display controllers share, and what may differ between them."""

OFF = b"\xae"
ON = b"\xaf"
CONTRAST = b"\x81"

# A Pico reset can leave the chip waiting for a command's arguments. No-ops use them up.
NO_OPS = b"\xe3\xe3"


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
