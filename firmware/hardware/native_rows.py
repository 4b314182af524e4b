"""As native.py, for a panel that is written by rows. Other panels never load it."""

import micropython

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any as ptr8
else:
    ptr8 = None  # Viper has this name built in.


@micropython.viper
def transpose(frame: ptr8, rows: ptr8) -> object:
    """Add the frame's pixels to 64 `rows` of 16 bytes."""
    at = 0
    while at < 1024:
        column = frame[at]
        to = at >> 7 << 7 | (at & 127) >> 3
        while column:
            if column & 1:
                rows[to] = rows[to] | 1 << (at & 7)
            column >>= 1
            to += 16
        at += 1
    return None
