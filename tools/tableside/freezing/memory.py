"""Flash as the processor sees it: by address."""

import re
import struct
from collections.abc import Iterator

from .structures import FLASH_START, pack_words


class Memory:
    """Reading outside it raises IndexError."""

    def __init__(self, flash: bytes) -> None:
        self.flash = flash

    def __contains__(self, address: int) -> bool:
        return 0 <= address - FLASH_START < len(self.flash)

    def read(self, address: int, size: int) -> bytes:
        at = address - FLASH_START
        if not 0 <= at <= len(self.flash) - size:
            raise IndexError(f"{address:#x} is outside MicroPython")
        return self.flash[at : at + size]

    def words(self, address: int, count: int) -> tuple[int, ...]:
        if address % 4:
            raise IndexError(f"{address:#x} is not a word's address")
        return struct.unpack(f"<{count}I", self.read(address, 4 * count))

    def word(self, address: int) -> int:
        return self.words(address, 1)[0]

    def halfword(self, address: int) -> int:
        return int.from_bytes(self.read(address, 2), "little")

    def holding(self, *words: int) -> list[int]:
        """Each address at which these words stand in a row."""
        return [address for address in self._occurrences(pack_words(words)) if address % 4 == 0]

    def matching(self, pattern: bytes) -> list[range]:
        found = re.finditer(pattern, self.flash, re.DOTALL)
        return [range(FLASH_START + match.start(), FLASH_START + match.end()) for match in found]

    def _occurrences(self, data: bytes) -> Iterator[int]:
        at = -1
        while (at := self.flash.find(data, at + 1)) >= 0:
            yield FLASH_START + at
