"""A journal's own save: its open chapter, its place in it, and the games that the history has yet to get."""

import struct
from binascii import crc32

from micropython import const

from . import files
from .chapter import LONGEST_INLINE, Chapter
from .slots import Slots

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .files import Notify

_ELSEWHERE = const(b"\xff")  # This and a CRC-32 stand in for an opening that has its own file.


class JournalFile(Slots):
    def __init__(self, folder: str, what: str, notify: "Notify") -> None:
        super().__init__(folder, what, notify, _parse)
        self._long_opening = b""  # The one that the last save refers to,
        self._long_slot = 0  # and which of two files it is in.

    def read(self) -> tuple[int, int, Chapter, list[bytes], bool]:
        """Events done, chapters ahead, the chapter, the unfiled games, and whether the opening is lost."""
        done, ahead, chapter, unfiled = _parse(self.payload or b"", self.version)
        if chapter.version == 1 or not chapter.opening.startswith(_ELSEWHERE):
            return done, ahead, chapter, unfiled, False
        for slot in (0, 1):
            try:
                opening = files.read(f"{self.folder}/opening-{slot}") or b""
            except files.Damaged:
                continue
            if _stand_in(opening) == chapter.opening:
                self._long_opening, self._long_slot, chapter.opening = opening, slot, opening
                return done, ahead, chapter, unfiled, False
        return done, ahead, chapter, unfiled, True

    def write(self, done: int, ahead: int, chapter: Chapter, unfiled: list[bytes]) -> None:
        opening, slot = chapter.opening, self._long_slot
        if len(opening) > LONGEST_INLINE:
            if opening != self._long_opening:
                slot = 1 - slot
                files.write(f"{self.folder}/opening-{slot}", opening)
            opening = _stand_in(opening)
        head = struct.pack(">BHIB", done, ahead, chapter.number, len(unfiled))
        pieces = files.with_lengths(unfiled + [opening] + chapter.events, head)
        if not unfiled:  # Those are whole games, and filing them needs the room.
            pieces = [b"".join(pieces)]
        if pieces != [self.payload]:
            self.save(*pieces)
        if opening is not chapter.opening:
            self._long_opening, self._long_slot = chapter.opening, slot


def _stand_in(opening: bytes) -> bytes:
    return _ELSEWHERE + struct.pack(">I", crc32(opening))


def _parse(payload: bytes, version: int) -> tuple[int, int, Chapter, list[bytes]]:
    parts = files.split(payload, 7, 1) if version == 1 else files.split(payload, 8)
    done, ahead, number = struct.unpack_from(">BHI", payload)
    unfiled = 0 if version == 1 else payload[7]
    if unfiled + done >= len(parts):
        raise files.Damaged("damaged")
    return done, ahead, Chapter(number, parts[unfiled], parts[unfiled + 1 :], version), parts[:unfiled]
