"""One moment at the table: the game and the seating. An opening is one as bytes; an event leads to the next."""

from micropython import const

from .kept import FOLLOWS_ON, KEEPERS, START
from .seating import JOINED, Seating

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .kept import KeptGame

    FindGame = Callable[[int], type[KeptGame]]

ID_BYTES = const(4)


class Position:
    """`game_id` stays with a game through undo and redo."""

    def __init__(self, find_game: "FindGame") -> None:
        self.find_game = find_game
        self.game: KeptGame | None = None
        self.game_id = b""
        self.seating = Seating([], [])

    def opening(self) -> bytes:
        return opening_of(self.seating, self.game, self.game_id, b"")

    def open(self, opening: bytes, start: int = 0) -> None:
        at = start + 1 + opening[start] if len(opening) > start else len(opening)
        self.game = self.find_game(opening[at]).unpack(opening[at + 1 + ID_BYTES :]) if at < len(opening) else None
        self.game_id = opening[at + 1 : at + 1 + ID_BYTES]
        self.seating = Seating.unpack(opening[start + 1 : at])

    def play(self, event: bytes) -> None:
        if event[0] == START:
            self.open(event[1:])
        elif event[0] == KEEPERS:
            self.seating = Seating.after(event)
        elif self.game is not None:
            self.game.apply(event)
        else:
            raise ValueError("there is no game")

    def play_through(self, opening: bytes, events: list[bytes]) -> None:
        """Play the events from the opening. Any before the last START belong to another game, and are skipped."""
        first = len(events)
        while first and events[first - 1][0] != START:
            first -= 1
        self.open(events[first - 1][1:] if first else opening)
        for event in events[first:]:
            self.play(event)


def opening_of(seating: Seating, game: "KeptGame | None", game_id: bytes, head: bytes) -> bytes:
    """The opening, behind `head`."""
    seated = seating.pack()
    head += bytes((len(seated),)) + seated
    return head + bytes((game.code,)) + game_id + game.pack() if game else head


def follows_on(event: bytes) -> bool:
    """Whether undo and redo take this event together with the one before it."""
    return event[0] >= FOLLOWS_ON or (event[0] == KEEPERS and event[1] == JOINED)
