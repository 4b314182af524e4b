"""A stretch of play: an opening, which holds the whole game, and the events that followed it."""

import struct

from micropython import const

from . import files

# With an ordinary opening, its frame and littlefs's own tags, a chapter whose events take this much fits one
# 256-byte flash page. A save that takes two doubles the wear.
_MOST_EVENT_BYTES = const(136)
# A longer opening goes in a file of its own, once a chapter. In every save it would cost an erase each time.
LONGEST_INLINE = 120
_ROOM_LEFT_BY_OPENING = const(48)  # Bytes that events gain when the opening is in its own file.
# Boot and undo replay a chapter, so this bounds their time however long the game.
_MOST_EVENTS = const(24)


class Chapter:
    """One whose `version` is 1 must be upgraded before it is played or saved."""

    def __init__(self, number: int, opening: bytes, events: list[bytes], version: int = files.VERSION) -> None:
        self.number = number
        self.opening = opening
        self.events = events
        self.version = version

    def has_room(self, done: int, event: bytes) -> bool:
        """Whether `event` can follow the first `done` events."""
        size = 2 * done + sum(map(len, self.events[:done])) + 2 + len(event)
        size -= _ROOM_LEFT_BY_OPENING * (len(self.opening) > LONGEST_INLINE)
        return not done or (done < _MOST_EVENTS and size <= _MOST_EVENT_BYTES)

    def pieces(self) -> list[bytes]:
        """Joined, they are what `unpack` takes."""
        return files.with_lengths([self.opening] + self.events, struct.pack(">I", self.number))

    @staticmethod
    def unpack(data: bytes, version: int) -> "Chapter":
        parts = files.split(data, 4, 1 if version == 1 else 2)
        return Chapter(struct.unpack_from(">I", data)[0], parts[0], parts[1:], version)
