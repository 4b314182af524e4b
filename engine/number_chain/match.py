"""A match played with real cards: the tile, the pivot and three rounds of penalties."""

from ..errors import RuleError, check_range
from ..result import Result
from ..seats import check_seat, check_seats, places

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing_extensions import Self

ROUNDS = 3
MOST_CARDS = 99
WILD_COST = 3

PIVOT = "pivot"
RELAY = "relay"
PIVOTS = "0123456789?"

PLAY = "play"
LAST_PLAYS = "last plays"
PENALTIES = "penalties"
RESULT = "result"
FINISHED = "finished"
_PHASES = (PLAY, LAST_PLAYS, PENALTIES, RESULT, FINISHED)

_NONE = 255


def penalty(cards: int, wilds: int) -> int:
    """The cost of a hand of `cards` plain cards and `wilds` wild ones."""
    return cards + WILD_COST * wilds


class Match:
    """Read the attributes freely; change them only through the methods, which raise RuleError.

    Seats count from 0 and rounds from 1. `first` is the seat that starts round 1.
    """

    def __init__(self, seats: int, first: int = 0) -> None:
        check_seats(seats)
        check_seat(first, seats)
        self.seats = seats
        self.first = first
        self.round = 1
        self.phase = PLAY
        self.condition = PIVOT
        self.pivot: str | None = None
        self._hands: list[list[tuple[int, int] | None]] = [[None] * seats for _ in range(ROUNDS)]

    @property
    def finished(self) -> bool:
        return self.phase == FINISHED

    @property
    def starter(self) -> int:
        """The seat that takes this round's first turn."""
        return (self.first + self.round - 1) % self.seats

    def hand(self, round: int, seat: int) -> tuple[int, int] | None:
        """The (cards, wilds) that a seat was left with, or None until they are entered."""
        check_range("the round", round, 1, ROUNDS)
        check_seat(seat, self.seats)
        return self._hands[round - 1][seat]

    def penalties(self, seat: int) -> list[int | None]:
        """A seat's penalty for each round, None until it is entered."""
        check_seat(seat, self.seats)
        return [penalty(*hand) if hand else None for hand in [hands[seat] for hands in self._hands]]

    def totals(self) -> list[int]:
        totals = [0] * self.seats
        for hands in self._hands:
            for seat, hand in enumerate(hands):
                if hand:
                    totals[seat] += penalty(*hand)
        return totals

    def places(self) -> list[int]:
        return places(self.totals())

    def result(self) -> Result:
        details = {
            "round": self.round,
            "phase": self.phase,
            "condition": self.condition,
            "pivot": self.pivot,
            "starter": self.starter,
        }
        rounds = [self.penalties(seat) for seat in range(self.seats)]
        return Result(rounds, self.totals(), self.places(), self.finished, details=details)

    def unscored(self) -> list[int]:
        """The seats whose penalty for this round is still to come."""
        return [seat for seat, hand in enumerate(self._hands[self.round - 1]) if hand is None]

    def flip(self) -> None:
        self._require("flip the tile", PLAY, LAST_PLAYS)
        self.condition = RELAY if self.condition == PIVOT else PIVOT

    def set_pivot(self, pivot: str | None) -> None:
        """`pivot` is "0" to "9", "?", or None for unset."""
        self._require("set the pivot", PLAY, LAST_PLAYS)
        if pivot is not None and not (type(pivot) is str and len(pivot) == 1 and pivot in PIVOTS):
            raise RuleError(f"the pivot must be '0' to '9', '?' or None, not {repr(pivot)}")
        self.pivot = pivot

    def go_out(self) -> None:
        """A hand is empty: the others may now only play or chain."""
        self._require("go out", PLAY)
        self.phase = LAST_PLAYS

    def end_play(self) -> None:
        """Nobody can lay more, whether or not anyone went out: the penalties are due."""
        self._require("end play", PLAY, LAST_PLAYS)
        self.phase = PENALTIES

    def enter_penalty(self, seat: int, cards: int, wilds: int = 0) -> None:
        """Enter what a seat has left, in any order of seats. `cards` does not count the wilds."""
        self._require("enter a penalty", PENALTIES)
        if self.hand(self.round, seat):
            raise RuleError(f"seat {seat} already has a penalty for round {self.round}")
        self._set_hand(self.round, seat, cards, wilds)
        if not self.unscored():
            self.phase = FINISHED if self.round == ROUNDS else RESULT

    def correct_penalty(self, round: int, seat: int, cards: int, wilds: int = 0) -> None:
        """Replace an entry, at any time."""
        if not self.hand(round, seat):
            raise RuleError(f"seat {seat} has no penalty to correct in round {round}")
        self._set_hand(round, seat, cards, wilds)

    def next_round(self) -> None:
        self._require("start the next round", RESULT)
        self.round += 1
        self.phase = PLAY
        self.condition = PIVOT
        self.pivot = None

    def pack(self) -> bytes:
        """The whole match in at most 30 bytes, for `unpack`. Saves hold these: never change the layout."""
        pivot = _NONE if self.pivot is None else PIVOTS.index(self.pivot)
        data = [self.seats, self.first, self.round, _PHASES.index(self.phase), self.condition == RELAY, pivot]
        for hands in self._hands:
            for hand in hands:
                data.extend(hand or (_NONE, _NONE))
        return bytes(data)

    @classmethod
    def unpack(cls, data: bytes) -> "Self":
        if len(data) < 6 or len(data) != 6 + 2 * ROUNDS * data[0]:
            raise RuleError(f"a packed match cannot be {len(data)} bytes long")
        seats, first, round, phase, relay, pivot = data[:6]
        match = cls(seats, first)
        check_range("the round", round, 1, ROUNDS)
        check_range("the phase", phase, 0, len(_PHASES) - 1)
        if pivot != _NONE:
            check_range("the pivot", pivot, 0, len(PIVOTS) - 1)
            match.pivot = PIVOTS[pivot]
        match.round, match.phase, match.condition = round, _PHASES[phase], RELAY if relay else PIVOT
        for entry in range(ROUNDS * seats):
            cards, wilds = data[6 + 2 * entry], data[7 + 2 * entry]
            if cards != _NONE:
                match._set_hand(1 + entry // seats, entry % seats, cards, wilds)
        return match

    def _set_hand(self, round: int, seat: int, cards: int, wilds: int) -> None:
        check_range("the number of cards", cards, 0, MOST_CARDS)
        check_range("the number of wilds", wilds, 0, MOST_CARDS)
        self._hands[round - 1][seat] = (cards, wilds)

    def _require(self, doing: str, *phases: str) -> None:
        if self.phase not in phases:
            now = "the game is finished" if self.finished else f"round {self.round} is at its {self.phase}"
            raise RuleError(f"cannot {doing}: {now}")
