"""What tables do in any game: someone leaves, joins or comes back, the game ends early, or another player starts.

A game that has any of these among its events, and whose match has `may`, gets its row in the menu.
"""

from .errors import RuleError
from .events import Event, Field
from .seats import FEWEST_SEATS, LARGEST_TABLE, check_seat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

_SEAT = Field("seat", 0, LARGEST_TABLE - 1)

LEAVE = Event(123, "leave", "{seat} left", _SEAT)
JOIN = Event(124, "join", "Someone joined")
END_GAME = Event(125, "end_game", "End of the game")
SET_STARTER = Event(126, "set_starter", "{seat} starts", _SEAT)

ACTIONS = (LEAVE, JOIN, END_GAME, SET_STARTER)

# The bits of the first packed byte.
_ENDED_EARLY = 1
NEW_RULES = 2  # A match that packs no actions until there are some keeps this bit in a byte of its own too.


def come_back_event(kind: int) -> Event:
    """A leaver's return. Every free kind belongs to the games, so each gives this one a kind of its own."""
    return Event(kind, "come_back", "{seat} came back", _SEAT)


def cost_of_sitting_out(scores: list[int], highest_wins: bool = False) -> int:
    """For a round in which those who played had these scores. Sitting out must not be the way to win."""
    return 0 if highest_wins or not scores else max(scores)


class Seated:
    """The base of a match that has these actions. A subclass gives `may`, and a method for each action.

    By seat, `left` is whether the player has left, and `joined` is a latecomer's first round, or else 0.
    A match that was saved by an earlier release has `old_rules`, and keeps them: every leaver is placed last and
    holds their place at the table, nobody comes back, and the game ends as soon as one player is left.
    """

    def __init__(self, seats: int) -> None:
        self.seats = seats
        self.left = [False] * seats
        self.joined = [0] * seats
        self.ended_early = self.old_rules = False

    @property
    def lacks_players(self) -> bool:
        """Whether play must wait until someone joins or comes back, or the table ends the game."""
        return self.seats - sum(self.left) < FEWEST_SEATS and not self.old_rules and self._may_grow()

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

    def _places(
        self, totals: "Sequence[int]", played: "Sequence[int]", rounds: int, highest_wins: bool = False
    ) -> list[int | None]:
        """Every game's places, after the `rounds` that count. `played` includes any that were sat out.

        A leaver who missed one of them comes after everyone else, and lowest if they played least. A latecomer
        has no place until they have played one. Ties share a place.
        """
        ranks = {}
        for seat, total in enumerate(totals):
            due = rounds - max(0, self.joined[seat] - 1)
            is_behind = self.left[seat] and (self.old_rules or played[seat] < due)
            if is_behind or played[seat] or not self.joined[seat]:
                ranks[seat] = (is_behind, -played[seat] * is_behind, -total if highest_wins else total)
        return [
            1 + len([rank for rank in ranks.values() if rank < ranks[seat]]) if seat in ranks else None
            for seat in range(self.seats)
        ]

    def _has_room(self, name: str, seat: int | None, most: int) -> bool:
        """For `may`: whether someone can "join" or "come_back", in a game for at most this many."""
        if (self.seats if self.old_rules else self.seats - sum(self.left)) >= most:
            return False
        if name == "join":
            return self.seats < LARGEST_TABLE
        return not self.old_rules and (any(self.left) if seat is None else 0 <= seat < self.seats and self.left[seat])

    def _may_grow(self) -> bool:
        return self.may("join") or self.may("come_back")

    def _check(self, name: str, seat: int = 0) -> None:
        check_seat(seat, self.seats)
        if not self.may(name, seat):
            raise RuleError(f"{name} is not possible now")

    def _add_seat(self, round: int) -> None:
        self._check("join")
        self.seats += 1
        self.left.append(False)
        self.joined.append(round)

    def _has_actions(self) -> bool:
        return self.ended_early or any(self.joined) or any(self.left)

    def _pack_actions(self) -> bytes:
        """A byte of flags, then each seat's `joined`, then each seat's `left`."""
        return bytes([_ENDED_EARLY * self.ended_early + NEW_RULES * (not self.old_rules)] + self.joined + self.left)

    def _unpack_actions(self, data: bytes) -> None:
        self.ended_early, self.old_rules = data[0] & _ENDED_EARLY > 0, not data[0] & NEW_RULES
        self.joined = list(data[1 : 1 + self.seats])
        self.left = [byte > 0 for byte in data[1 + self.seats :]]
