"""What tables do in any game: someone leaves or joins, the game ends early, or another player starts.

A game that has any of these among its events, and whose match has `may`, gets its row in the menu.
"""

from .errors import RuleError
from .events import Event, Field
from .seats import LARGEST_TABLE, check_seat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SEAT = Field("seat", 0, LARGEST_TABLE - 1)

LEAVE = Event(123, "leave", "{seat} left", _SEAT)
JOIN = Event(124, "join", "Someone joined")
END_GAME = Event(125, "end_game", "End of the game")
SET_STARTER = Event(126, "set_starter", "{seat} starts", _SEAT)

ACTIONS = (LEAVE, JOIN, END_GAME, SET_STARTER)


class Seated:
    """The base of a match that has these actions. A subclass gives `may`, and a method for each action.

    By seat, `left` is whether the player has left, and `joined` is a latecomer's first round, or else 0.
    """

    def __init__(self, seats: int) -> None:
        self.seats = seats
        self.left = [False] * seats
        self.joined = [0] * seats
        self.ended_early = False

    def may(self, name: str, seat: int | None = None) -> bool:
        """Whether the action of this name is possible now: for this seat or, without one, for any."""
        raise NotImplementedError

    def playing(self) -> list[int]:
        return [seat for seat in range(self.seats) if not self.left[seat]]

    def seat_after(self, seat: int) -> int:
        """The next seat clockwise that is still playing."""
        check_seat(seat, self.seats)
        playing = self.playing()
        return ([other for other in playing if other > seat] or playing)[0]

    def marks(self) -> "list[dict[str, Any]]":
        """By seat, whether the player left and when they joined, as a Result's `marks`."""
        return [
            {key: mark for key, mark in zip(("left", "joined"), own) if mark} for own in zip(self.left, self.joined)
        ]

    def _check(self, name: str, seat: int = 0) -> None:
        check_seat(seat, self.seats)
        if not self.may(name, seat):
            raise RuleError(f"{name} is not possible now")

    def _add_seat(self, round: int) -> None:
        self._check("join")
        self.seats += 1
        self.left.append(False)
        self.joined.append(round)

    def _pack_actions(self) -> bytes:
        """A byte for `ended_early`, then each seat's `joined`, then each seat's `left`."""
        return bytes([self.ended_early] + self.joined + self.left)

    def _unpack_actions(self, data: bytes) -> None:
        self.ended_early = data[0] > 0
        self.joined = list(data[1 : 1 + self.seats])
        self.left = [byte > 0 for byte in data[1 + self.seats :]]
