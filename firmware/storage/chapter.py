"""A stretch of play: a packed game, and the events that followed it."""

import struct

from micropython import const

from .files import Damaged

# With its frame, the journal's position and littlefs's own tags, a chapter this long fits one 256-byte
# flash page. A save that takes two doubles the wear.
_MOST_BYTES = const(196)
# Boot and undo replay a chapter, so this bounds their time however long the game.
_MOST_EVENTS = const(24)


class Chapter:
    def __init__(self, number: int, opening: bytes, events: list[bytes]) -> None:
        self.number = number
        self.opening = opening
        self.events = events

    def has_room(self, done: int, event: bytes) -> bool:
        """Whether `event` can follow the first `done` events."""
        size = 2 + len(self.opening) + done + sum(map(len, self.events[:done])) + len(event)
        return not done or (done < _MOST_EVENTS and size <= _MOST_BYTES)

    def pack(self) -> bytes:
        parts = [bytes((len(part),)) + part for part in [self.opening] + self.events]
        return struct.pack(">I", self.number) + b"".join(parts)

    @staticmethod
    def unpack(data: bytes) -> "Chapter":
        parts = []
        at = 4
        while at < len(data):
            end = at + 1 + data[at]
            parts.append(data[at + 1 : end])
            at = end
        if at != len(data) or not parts:
            raise Damaged("damaged")
        return Chapter(struct.unpack(">I", data[:4])[0], parts[0], parts[1:])
