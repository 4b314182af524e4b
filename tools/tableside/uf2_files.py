"""MicroPython's UF2 file for a Pico: what it says of itself, and joining a filesystem to it.

A UF2 file is blocks of 512 bytes, each of which carries one 256-byte page of flash and its address.
"""

import re
import struct
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from . import picos
from .errors import BadInput
from .host_files import MB, read_at_most

_BLOCK = struct.Struct("<8sIIIIII256s220x4s")  # Magic, flags, address, size, number, count, family, page, magic.
_MAGIC, _END_MAGIC = b"UF2\nWQ]\x9e", b"0o\xb1\n"
_HAS_FAMILY = 0x2000
_CHIPS = {0xE48BFF56: "RP2040", 0xE48BFF59: "RP2350", 0xE48BFF5A: "RP2350"}  # The last is its RISC-V cores.
_LEADER_FAMILY = 0xE48BFF57  # Of a block that leads an RP2350's file, for a boot ROM's erratum.

FLASH_START = 0x10000000
_MOST_FLASH = 4 * MB
_PAGE, _SECTOR = 256, 4096

# The Pico SDK's "binary info": a header near the start gives a table of pointers to typed entries.
_INFO_HEADER = re.compile(rb"\xf2\xeb\x88\x71(.{8}).{4}\x90\xa3\x1a\xe7", re.DOTALL)
_TEXT_ENTRY, _DRIVE_ENTRY = 6, 7
_VERSION_ID, _BOARD_ID = 0x11A9BC3A, 0xB63CFFBB


@dataclass(frozen=True)
class MicroPython:
    """`flash` starts at FLASH_START, and `filesystem` is a range of offsets from there."""

    model: picos.Model
    version: tuple[int, ...]
    filesystem: range
    flash: bytes
    family: int
    leader: bytes

    @property
    def has_files(self) -> bool:
        return len(self.flash) > self.filesystem.start

    def joined_to(self, image: bytes) -> bytes:
        """A UF2 file that writes MicroPython, and all of its filesystem, so that nothing of an older one is left.

        The RP2040's boot ROM erases once for each sixteen blocks, by their numbers. So the blocks are numbered as
        one sequence, and each run of them is whole sectors.
        """
        program = self.flash + b"\xff" * (-len(self.flash) % _SECTOR)
        pages = [
            (FLASH_START + start + at, data[at : at + _PAGE])
            for start, data in ((0, program), (self.filesystem.start, image))
            for at in range(0, len(data), _PAGE)
        ]
        return self.leader + b"".join(
            _BLOCK.pack(_MAGIC, _HAS_FAMILY, address, _PAGE, number, len(pages), self.family, page, _END_MAGIC)
            for number, (address, page) in enumerate(pages)
        )


def read(path: Path) -> MicroPython:
    try:
        return _parse(read_at_most(path, 16 * MB, "a UF2 file"))
    except ValueError as error:
        raise BadInput(
            f"{path} is not MicroPython for a Pico: {error}; download your board's .uf2 from {picos.DOWNLOADS}"
        ) from None


def _parse(data: bytes) -> MicroPython:
    if not data.startswith(_MAGIC):
        raise ValueError("it is not a UF2 file")
    if len(data) % _BLOCK.size:
        raise ValueError("it is cut short")
    leader = data[: _BLOCK.size] if _BLOCK.unpack_from(data)[6] == _LEADER_FAMILY else b""
    family, flash = _flash_of(data[len(leader) :])
    texts, drives = {}, {}
    try:
        for kind, at in _entries(flash):
            if kind == _TEXT_ENTRY:
                key, text = struct.unpack_from("<II", flash, at)
                texts[key] = _text(flash, text)
            elif kind == _DRIVE_ENTRY:
                name, address, size = struct.unpack_from("<III", flash, at)
                drives[_text(flash, name)] = range(address - FLASH_START, address - FLASH_START + size)
    except struct.error:
        raise ValueError("it is damaged") from None
    filesystem, board = drives.get("MicroPython"), texts.get(_BOARD_ID)
    if not filesystem:
        raise ValueError("it is another program")
    if filesystem.start % _SECTOR or len(filesystem) % _SECTOR or not 0 < filesystem[0] < filesystem[-1] < _MOST_FLASH:
        raise ValueError("its filesystem is where no Pico has one")
    for model in picos.MODELS:
        if (model.sdk_name, model.chip) == (board, _CHIPS[family]):
            release = re.match(r"v(\d+)\.(\d+)\.(\d+)", texts.get(_VERSION_ID, ""))
            if not release:
                raise ValueError("it names no version")
            return MicroPython(model, tuple(map(int, release.groups())), filesystem, flash, family, leader)
    raise ValueError(f"it is for the board {board!r}")


def _flash_of(data: bytes) -> tuple[int, bytes]:
    """The blocks' family, and what they would leave in an erased flash."""
    flash, family = bytearray(), 0
    for expected, block in enumerate(_BLOCK.iter_unpack(data)):
        magic, _, address, size, number, count, family, page, end_magic = block
        at = address - FLASH_START
        if (magic, end_magic) == (_MAGIC, _END_MAGIC) and family not in _CHIPS:
            raise ValueError("it is for another chip")
        if (magic, end_magic, size, number, count) != (_MAGIC, _END_MAGIC, _PAGE, expected, len(data) // _BLOCK.size):
            raise ValueError("it is damaged, or cut short")
        if not 0 <= at < _MOST_FLASH:
            raise ValueError("it is another program")
        flash += b"\xff" * (at - len(flash))
        flash[at : at + _PAGE] = page
    return family, bytes(flash)


def _entries(flash: bytes) -> Iterator[tuple[int, int]]:
    """Each entry's type, and the offset of its fields. Those that are in RAM are of no use here."""
    if header := _INFO_HEADER.search(flash, 0, _SECTOR):
        start, end = (address - FLASH_START for address in struct.unpack("<II", header[1]))
        for (address,) in struct.iter_unpack("<I", flash[start:end]):
            if 0 <= (at := address - FLASH_START) < len(flash):
                yield struct.unpack_from("<H", flash, at)[0], at + 4


def _text(flash: bytes, address: int) -> str:
    at = address - FLASH_START
    return flash[at : at + 64].partition(b"\0")[0].decode(errors="replace")
