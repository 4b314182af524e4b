"""MicroPython's UF2 file for a Pico: reading one, and writing one that holds Tableside too.

A UF2 file is blocks of 512 bytes, each of which carries one 256-byte page of flash and its address.
"""

import struct
from dataclasses import dataclass
from pathlib import Path

from . import binary_info, picos
from .errors import BadInput
from .freezing.image import Image, freeze
from .freezing.structures import FLASH_START, Unsuitable, whole_sectors
from .host_files import MB, read_at_most

_BLOCK = struct.Struct("<8sIIIIII256s220x4s")  # Magic, flags, address, size, number, count, family, page, magic.
_MAGIC, _END_MAGIC = b"UF2\nWQ]\x9e", b"0o\xb1\n"
_HAS_FAMILY = 0x2000
_CHIPS = {0xE48BFF56: "RP2040", 0xE48BFF59: "RP2350", 0xE48BFF5A: "RP2350"}  # The last is its RISC-V cores.
_LEADER_FAMILY = 0xE48BFF57  # Of a block that leads an RP2350's file, for a boot ROM's erratum.
_PAGE = 256


@dataclass(frozen=True)
class MicroPython:
    """`flash` is all that the file writes, of which MicroPython itself is the part before the offset `end`."""

    path: Path
    model: picos.Model
    version: tuple[int, ...]
    end: int
    filesystem: range
    flash: bytes
    family: int
    leader: bytes

    @property
    def has_files(self) -> bool:
        return len(self.flash) > self.filesystem.start

    @property
    def stock(self) -> bytes:
        return self.flash[: self.end]

    def freeze(self, modules: dict[str, bytes]) -> Image:
        if complaint := picos.too_old(self.version):
            raise BadInput(f"{self.path}: {complaint}")
        if self.has_files:
            raise BadInput(f"{self.path} holds files already; use MicroPython as it was downloaded")
        try:
            return freeze(self.stock, modules, self.filesystem.start)
        except Unsuitable as fault:
            raise BadInput(f"{self.path} {fault}; download {picos.suitable(self.model.sdk_name)}") from None

    def joined_to(self, image: Image, filesystem: bytes) -> bytes:
        """A UF2 file that writes all of the filesystem too, so that nothing of an older one is left.

        The RP2040's boot ROM erases once for each sixteen blocks, by their numbers. So the blocks are numbered as
        one sequence, and each run of them is whole sectors.
        """
        program = image.added_to(self.stock)
        program = program.ljust(whole_sectors(len(program)), b"\xff")
        pages = [
            (FLASH_START + start + at, data[at : at + _PAGE])
            for start, data in ((0, program), (self.filesystem.start, filesystem))
            for at in range(0, len(data), _PAGE)
        ]
        return self.leader + b"".join(
            _BLOCK.pack(_MAGIC, _HAS_FAMILY, address, _PAGE, number, len(pages), self.family, page, _END_MAGIC)
            for number, (address, page) in enumerate(pages)
        )


def read(path: Path) -> MicroPython:
    try:
        return _parse(path, read_at_most(path, 16 * MB, "a UF2 file"))
    except ValueError as error:
        raise BadInput(
            f"{path} is not MicroPython for a Pico: {error}; download your board's .uf2 from {picos.DOWNLOADS}"
        ) from None


def _parse(path: Path, data: bytes) -> MicroPython:
    if not data.startswith(_MAGIC):
        raise ValueError("it is not a UF2 file")
    if len(data) % _BLOCK.size:
        raise ValueError("it is cut short")
    leader = data[: _BLOCK.size] if _BLOCK.unpack_from(data)[6] == _LEADER_FAMILY else b""
    family, flash = _flash_of(data[len(leader) :])
    info = binary_info.read(lambda size: flash[:size])
    if info.end > len(flash):
        raise ValueError("it is cut short")
    for model in picos.MODELS:
        if (model.sdk_name, model.chip) == (info.board, _CHIPS[family]):
            return MicroPython(path, model, info.version, info.end, info.filesystem, flash, family, leader)
    raise ValueError(f"it is for the board {info.board!r}")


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
        if not 0 <= at < binary_info.MOST_FLASH:
            raise ValueError("it is another program")
        flash += b"\xff" * (at - len(flash))
        flash[at : at + _PAGE] = page
    return family, bytes(flash)
