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
        """Framed and written to a file, they are what `read` takes."""
        return files.with_lengths([self.opening] + self.events, struct.pack(">I", self.number))

    @staticmethod
    def read(path: str) -> "Chapter | None":
        """None if there is no such file. Raises files.Damaged."""
        found = files.read_parts(path, 4, lambda _, part: part)
        if not found:
            return None
        head, parts = found
        return Chapter(int.from_bytes(head[-4:], "big"), parts[0], parts[1:], files.version_of(head))
