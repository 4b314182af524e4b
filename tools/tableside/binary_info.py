"""What a MicroPython for a Pico says of itself, in the Pico SDK's "binary info".

A header near the start of flash gives a table of pointers to typed entries, which lie before the table.
"""

import re
import struct
from collections.abc import Callable, Iterator
from typing import NamedTuple

from .freezing.structures import FLASH_START, SECTOR

MOST_FLASH = 4 << 20

_HEADER = re.compile(rb"\xf2\xeb\x88\x71(.{8}).{4}\x90\xa3\x1a\xe7", re.DOTALL)
_NUMBER_ENTRY, _TEXT_ENTRY, _DRIVE_ENTRY = 5, 6, 7
_END_ID, _VERSION_ID, _BOARD_ID = 0x68F465DE, 0x11A9BC3A, 0xB63CFFBB


class BinaryInfo(NamedTuple):
    """`end`, which is MicroPython's own, and `filesystem` are offsets in flash."""

    board: str
    version: tuple[int, ...]
    end: int
    filesystem: range


def read(first_bytes: Callable[[int], bytes]) -> BinaryInfo:
    """`first_bytes(n)` gives that much of the flash. Raises ValueError, with a reason that starts "it"."""
    texts, numbers, drives = {}, {}, {}
    header = _HEADER.search(first_bytes(SECTOR))
    start, stop = (address - FLASH_START for address in struct.unpack("<II", header[1])) if header else (0, 0)
    if not 0 < start < stop < MOST_FLASH:
        raise ValueError("it is another program")
    flash = first_bytes(stop)
    try:
        for kind, at in _entries(flash, start):
            key, value = struct.unpack_from("<II", flash, at)
            if kind == _NUMBER_ENTRY:
                numbers[key] = value
            elif kind == _TEXT_ENTRY:
                texts[key] = _text(flash, value)
            elif kind == _DRIVE_ENTRY:
                (size,) = struct.unpack_from("<I", flash, at + 8)
                drives[_text(flash, key)] = range(value - FLASH_START, value - FLASH_START + size)
    except struct.error:
        raise ValueError("it is damaged") from None
    filesystem, end = drives.get("MicroPython"), numbers.get(_END_ID, 0) - FLASH_START
    if not filesystem:
        raise ValueError("it is another program")
    if filesystem.start % SECTOR or len(filesystem) % SECTOR or not 0 < filesystem[0] < filesystem[-1] < MOST_FLASH:
        raise ValueError("its filesystem is where no Pico has one")
    if not stop <= end <= filesystem.start:
        raise ValueError("it does not say where it ends")
    release = re.match(r"v(\d+)\.(\d+)(?:\.(\d+))?", texts.get(_VERSION_ID, ""))
    if not release:
        raise ValueError("it names no version")
    return BinaryInfo(texts.get(_BOARD_ID, ""), tuple(map(int, release.groups("0"))), end, filesystem)


def _entries(flash: bytes, table: int) -> Iterator[tuple[int, int]]:
    """Each entry's type, and the offset of its fields. Those that are in RAM are of no use here."""
    for (address,) in struct.iter_unpack("<I", flash[table:]):
        if 0 <= (at := address - FLASH_START) < table:
            yield struct.unpack_from("<H", flash, at)[0], at + 4


def _text(flash: bytes, address: int) -> str:
    at = address - FLASH_START
    return flash[at : at + 64].partition(b"\0")[0].decode(errors="replace")
