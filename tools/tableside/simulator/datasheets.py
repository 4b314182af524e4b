"""What each display controller accepts. Kept apart from the firmware's tables, so that it can judge them."""

from collections.abc import Container
from dataclasses import dataclass

ANY = range(256)
_NO_ZERO_NIBBLE = frozenset(value for value in ANY if value & 0x0F and value & 0xF0)

Commands = dict[int, tuple[Container[int], ...]]


@dataclass(frozen=True)
class Datasheet:
    """`commands` gives the values that each argument of each command may take."""

    commands: Commands
    columns: int = 128
    pages: int = 8
    spi_hz: int = 10_000_000
    first_column: int = 0  # Where the glass begins, on the usual modules.


def _bare(*groups: range | tuple[int, ...]) -> Commands:
    return {code: () for group in groups for code in group}


_ALL: Commands = _bare(range(0x18), range(0xB0, 0xB8), (0xA0, 0xA1, 0xA4, 0xA5, 0xA6, 0xA7, 0xAE, 0xAF))
_ALL |= _bare((0xC0, 0xC8, 0xE3)) | {0x81: (ANY,), 0xD5: (ANY,), 0xD9: (_NO_ZERO_NIBBLE,)}
_64_ROWS: Commands = _ALL | _bare(range(0x40, 0x80)) | {0xD3: (range(64),)}
_SOLOMON: Commands = _64_ROWS | {
    0x20: (range(3),),
    0x21: (range(128), range(128)),
    0x22: (range(8), range(8)),
    0x2E: (),
    0xA8: (range(15, 64),),
    0xDA: ((0x02, 0x12, 0x22, 0x32),),
}

DATASHEETS = {
    "ssd1306": Datasheet(_SOLOMON | {0x8D: ((0x10, 0x14),), 0xDB: ((0x00, 0x20, 0x30),)}),
    "ssd1315": Datasheet(
        _SOLOMON
        | {
            0x8D: ((0x10, 0x14, 0x94, 0x95),),
            0xAD: ((0x00, 0x10, 0x20, 0x30),),
            0xDB: ((0, 0x10, 0x20, 0x30),),
        }
    ),
    "ssd1309": Datasheet(_SOLOMON | {0xFD: ((0x12, 0x16),), 0xDC: (range(4),), 0xDB: (range(0, 0x40, 4),)}),
    "sh1106": Datasheet(
        _64_ROWS
        | _bare((0x18,), range(0x30, 0x34), (0xE0, 0xEE))
        | {0xA8: (range(64),), 0xAD: ((0x8A, 0x8B),), 0xDA: ((0x02, 0x12),), 0xDB: (ANY,)},
        columns=132,
        spi_hz=4_000_000,
        first_column=2,
    ),
    "sh1107": Datasheet(
        _ALL
        | _bare((0x20, 0x21), range(0xB8, 0xC0))
        | {
            0xA8: (range(128),),
            0xAD: (range(0x80, 0x90),),
            0xD3: (range(128),),
            0xDB: (ANY,),
            0xDC: (range(128),),
        },
        pages=16,
        spi_hz=4_000_000,
    ),
}
