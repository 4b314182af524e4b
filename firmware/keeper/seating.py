"""Who sits where, and who is playing. People are numbers, and 0 is a guest."""

import struct

from micropython import const

from engine.seats import LARGEST_TABLE

from .kept import KEEPERS

# The second byte of the keeper's own events. Format version 1 used 0 to 3.
SEATED = const(4)  # Someone took a chair.
CHOSEN = const(5)  # The next game's players were chosen.
GIVEN = const(6)  # A seat's scores were given to someone else.
JOINED = const(7)  # After a game's own event for a newcomer, and undone with it: who that is.
REMOVED = const(8)
MERGED = const(9)

EMPTY = const(0xFFFF)  # In `chairs`: whoever sat there has left, and not even a guest plays in their place.

_HEAD = const(">BBHH")
_HEAD_BYTES = const(6)


class Seating:
    """`line_up` is who holds each seat's scores in the game on the table. `chairs` is who plays the next.

    `chosen` is how many chairs were chosen for the next game, or 0. `settled` has a bit for each seat whose player
    had left when the chairs were last set, so that they already allow for it. Never change a Seating: make a new one.
    """

    def __init__(self, chairs: list[int], line_up: list[int], chosen: int = 0, settled: int = 0) -> None:
        self.chairs = (chairs + [0] * LARGEST_TABLE)[:LARGEST_TABLE]
        self.line_up = (line_up + [0] * LARGEST_TABLE)[:LARGEST_TABLE]
        self.chosen, self.settled = chosen, settled

    def pack(self) -> bytes:
        count = LARGEST_TABLE
        while count and not (self.chairs[count - 1] or self.line_up[count - 1]):
            count -= 1
        data = struct.pack(f">B{2 * count}H", self.chosen, *(self.chairs[:count] + self.line_up[:count]))
        return data + self.settled.to_bytes(2, "big") if self.settled else data

    @staticmethod
    def unpack(data: bytes) -> "Seating":
        count = len(data) // 4
        people = list(struct.unpack_from(f">{2 * count}H", data, 1)) if count else []
        settled = int.from_bytes(data[1 + 4 * count :], "big")
        return Seating(people[:count], people[count:], data[0] if data else 0, settled)

    def as_event(self, what: int, person: int = 0, other: int = 0) -> bytes:
        """The event that leads to this seating. `other` is the seat, or for MERGED the person who is kept."""
        return struct.pack(_HEAD, KEEPERS, what, person, other) + self.pack()

    def with_line_up_of(self, event: bytes) -> bytes:
        """That event, but leading to these chairs. It names only its `chosen` seats, since more may have joined."""
        mend = Seating.after(event)
        line_up = mend.line_up[: mend.chosen] + self.line_up[mend.chosen :]
        return event[:_HEAD_BYTES] + Seating(self.chairs, line_up, self.chosen, self.settled).pack()

    @staticmethod
    def after(event: bytes) -> "Seating":
        return Seating.unpack(event[_HEAD_BYTES:])


def read_event(event: bytes) -> tuple[int, ...]:
    """The `what`, `person` and `other` that `as_event` was given."""
    return struct.unpack_from(_HEAD, event)[1:]
