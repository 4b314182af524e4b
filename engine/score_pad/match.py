"""A sheet of what was entered, and all that follows from it: scores, totals, the deal and the end."""

import struct
from array import array

from ..actions import Seated
from ..errors import RuleError, check_range
from ..result import Result
from ..seats import FEWEST_SEATS, LARGEST_TABLE, check_seat, places

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from typing_extensions import Self

ROUNDS = 99
MOST_POINTS = 999  # In a round, of either sign.
MOST_LIMIT = 9999

# Entries that are not points, and are above any score.
BLANK = 10_000
SAT_OUT = 10_001
ABSENT = 10_002  # Before joining, or after leaving.

# A game's `rules` are a sum of these. Saves hold them.
HIGHEST_WINS = 1
BY_ROUNDS = 2  # The limit counts rounds, and not a total.
TIE_PLAYS_ON = 4  # A tied lead does not end the game.
ONE_SCORER = 8  # Once one player has scored in a round, the others get 0.
DOUBLING = 16  # Whoever ends a round scores double, if above 0 and not alone in scoring least.
MOON = 32  # Whoever takes ALL_HEARTS scores 0, and the others that many.
RISING_DEAL = 64  # Each round deals one more card.

ALL_HEARTS = 26
_BEYOND_ANY_TOTAL = 1_000_000
_HEAD = "<7BH"
_HEAD_BYTES = 9


class Match(Seated):
    """Read the attributes freely; change them only through the methods, which raise RuleError.

    `name` is the game's public name. With a `limit` of 0, only the table ends it. Seats count from 0 and rounds
    from 1. `round` is the one that is open, and `totals` are of those before it.
    """

    def __init__(self, seats: int, name: str, title: str, rules: int, limit: int, first: int = 0) -> None:
        check_range("the number of seats", seats, FEWEST_SEATS, LARGEST_TABLE)
        check_seat(first, seats)
        super().__init__(seats)
        self.name, self.title, self.rules = name, title, rules
        self.first = self.starter = first
        self.round = 1
        self.totals = [0] * seats
        self._entries = [array("h", [BLANK]) for _ in range(seats)]  # By seat, and then by round.
        self._enders = bytearray(1)  # By round: one more than the seat that ended it, or 0.
        self.finished = False
        self.set_limit(limit)

    def entries(self, round: int) -> list[int]:
        """By seat: points, BLANK, SAT_OUT or ABSENT."""
        check_range("the round", round, 1, self.round)
        return [own[round - 1] for own in self._entries]

    def is_begun(self) -> bool:
        """Whether the open round has an entry."""
        entries = self.entries(self.round)
        return min(entries) < BLANK or SAT_OUT in entries

    def ender(self, round: int) -> int:
        """The seat that ended a round, or -1."""
        return self._enders[round - 1] - 1

    def scored(self, round: int) -> list[int]:
        """As `entries`, after doubling or shooting the moon, which apply only to a completed round."""
        scores = self.entries(round)
        if self.rules & (DOUBLING | MOON) and round < self.round:
            known, seat = sorted([points for points in scores if points < BLANK]), self.ender(round)
            if self.rules & MOON:
                if len(known) > 1 and known == [0] * (len(known) - 1) + [ALL_HEARTS]:
                    return [ALL_HEARTS - points if points < BLANK else points for points in scores]
            elif seat >= 0 and scores[seat] > 0 and len(known) > 1 and scores[seat] >= known[1]:
                scores[seat] *= 2
        return scores

    def warning(self, round: int) -> str | None:
        """What looks wrong with a completed round. Tables have their own rules, so it is never refused."""
        if not 0 < round < self.round:
            return None
        if self.rules & DOUBLING and self.ender(round) < 0:
            return "Nobody is down as ender"
        if self.rules & (MOON | ONE_SCORER):
            known = sorted([points for points in self.entries(round) if points < BLANK])
            if self.rules & ONE_SCORER:
                return "More than one scorer" if len(known) - known.count(0) > 1 else None
            if sum(known) != ALL_HEARTS and known != [0] + [ALL_HEARTS] * (len(known) - 1):
                return f"Adds up to {sum(known)}, not {ALL_HEARTS}"
        return None

    def note(self) -> str | None:
        """What the open round's deal is, where it changes."""
        ranks = ("3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
        if self.rules & RISING_DEAL and self.round <= len(ranks) and not self.finished:
            return f"{self.round + 2} cards, {ranks[self.round - 1]} is wild"
        return None

    def to_go(self) -> int | None:
        """The points or rounds that are left before the limit, if one holds."""
        if not self.limit or self.playing_on:
            return None
        # A latecomer may start on a leaver's total, which is past the limit. It counts once they have played a round.
        highest = max([self.totals[seat] for seat in self.playing() if self.joined[seat] < self.round] or [0])
        return max(0, self.limit - (self.round - 1 if self.rules & BY_ROUNDS else highest))

    def places(self) -> list[int | None]:
        """By completed rounds. Leavers are placed below everyone who stayed, and lowest if they played least."""
        ranks = {}
        for seat, total in enumerate(self.totals if self.round > 1 else ()):
            rank = -total if self.rules & HIGHEST_WINS else total
            if self.left[seat]:
                absences = list(self._entries[seat][:-1]).count(ABSENT)
                ranks[seat] = rank + _BEYOND_ANY_TOTAL * (1 + absences)
            elif self.joined[seat] < self.round:
                ranks[seat] = rank
        known = dict(zip(ranks, places(list(ranks.values()))))
        return [known.get(seat) for seat in range(self.seats)]

    def result(self) -> Result:
        """The open round shows once it has an entry, unless the game is over."""
        count = self.round - (self.finished or not self.is_begun())
        scores = [own[:count] for own in self._entries]
        for round in range(1, self.round if self.rules & (DOUBLING | MOON) else 0):
            for own, points in zip(scores, self.scored(round)):
                own[round - 1] = points
        totals: list[int | None] = list(self.totals)
        marks = self.marks()
        for seat, row in enumerate(map(list, scores)):  # MicroPython cannot search an array.
            if count == self.round and row[-1] < BLANK:
                totals[seat] = self.totals[seat] + row[-1]
            if (self.left[seat] or self.finished) and row.count(ABSENT) == count:
                totals[seat] = None
            if SAT_OUT in row:
                marks[seat]["sat_out"] = [round for round, points in enumerate(row, 1) if points == SAT_OUT]
        details: dict[str, Any] = {
            "game": self.name,
            "title": self.title,
            "round": max(1, self.round - self.finished),
            "starter": self.starter,
            "limit": self.limit or None,
            "ends": "rounds" if self.rules & BY_ROUNDS else "total",
            "to_go": self.to_go(),
        }
        for key, value in (("note", self.note()), ("warning", self.warning(self.round - 1))):
            if value:
                details[key] = value
        if self.rules & DOUBLING:
            details["enders"] = [ender - 1 if ender else None for ender in self._enders[:count]]
        if self.ended_early and (self.round == 1 or details["to_go"] is not None):
            details["ended_early"] = True
        highest_wins = bool(self.rules & HIGHEST_WINS)
        rounds = [[points if points < BLANK else None for points in own] for own in scores]
        return Result(rounds, totals, self.places(), self.finished, highest_wins, details=details, marks=marks)

    def score(self, round: int, seat: int, points: int, ended: int = 0) -> None:
        """Enter or correct a seat's points. `ended` says that it ended the round, in place of any other seat."""
        check_range("the points", points, -MOST_POINTS, MOST_POINTS)
        self._enter(round, seat, points, ended)

    def sit_out(self, round: int, seat: int) -> None:
        self._enter(round, seat, SAT_OUT, 0)

    def set_limit(self, limit: int) -> None:
        """This may end the game, or reopen it."""
        check_range("the limit", limit, 0, ROUNDS if self.rules & BY_ROUNDS else MOST_LIMIT)
        self.limit, self.playing_on = limit, False
        self._judge()

    def play_on(self) -> None:
        """Reopen a finished game. If it has reached its limit, only the table or a new limit can end it."""
        self._check("play_on")
        self.ended_early = False
        self._judge()
        if self.finished:
            self.playing_on, self.finished = True, False

    def may(self, name: str, seat: int | None = None) -> bool:
        if name == "play_on":
            return self.finished and len(self.playing()) > 1
        if name == "join":
            return not self.finished and self.seats < LARGEST_TABLE and self.round <= ROUNDS
        return not self.finished and (name == "end_game" or seat is None or seat in self.playing())

    def leave(self, seat: int) -> None:
        """They keep what they have scored. The game ends if only one player stays."""
        self._check("leave", seat)
        self.left[seat] = True
        if self._entries[seat][-1] == BLANK:
            self._entries[seat][-1] = ABSENT
        if seat == self.starter:
            self.starter = self.seat_after(seat)
        self._close_round()
        self._judge()
        if len(self.playing()) == 1 and not self.finished:
            self.end_game()

    def join(self) -> None:
        """A newcomer takes the next seat in the open round, on the worst total so far."""
        self._add_seat(self.round)
        self._entries.append(array("h", [ABSENT] * (self.round - 1) + [BLANK]))
        self.totals.append(self._worst(self.round))

    def end_game(self) -> None:
        """The completed rounds decide."""
        self._check("end_game")
        self.ended_early = self.finished = True

    def set_starter(self, seat: int) -> None:
        """Choose who starts the open round. Later rounds move on from there."""
        self._check("set_starter", seat)
        self.starter = seat
        if self.round == 1:
            self.first = seat

    def facts(self, values: "dict[str, Any]") -> "dict[str, Any]":
        """What an event's words may mention besides its own `values`, just before it happens."""
        was = self._entries[values["seat"]][values["round"] - 1] if "round" in values else BLANK
        return {
            "was": was if was < BLANK else "out" if was == SAT_OUT else "blank",
            "end": values.get("limit") or "none",
        }

    def pack(self) -> bytes:
        """Saves hold these: only ever append. The totals are here to spare undo from adding up every round."""
        names = f"{self.name}\n{self.title}".encode()
        head = (self.seats, self.rules, self.first, self.starter, self.round, self.playing_on, len(names), self.limit)
        parts = [struct.pack(_HEAD, *head), names, self._pack_actions(), bytes(self._enders)]
        for total, own in zip(self.totals, self._entries):
            parts += [struct.pack("<i", total), bytes(own)]
        return b"".join(parts)

    @classmethod
    def unpack(cls, data: bytes) -> "Self":
        seats, rules, first, starter, round, playing_on, length, limit = struct.unpack_from(_HEAD, data)
        at = _HEAD_BYTES + length
        name, title = data[at - length : at].decode().split("\n")
        match = cls(seats, name, title, rules, limit, first)
        match.starter, match.round, match.playing_on = starter, round, playing_on > 0
        end = at + 1 + 2 * seats
        if len(data) != end + round + seats * (4 + 2 * round):
            raise RuleError(f"a packed match cannot be {len(data)} bytes long")
        match._unpack_actions(data[at:end])
        match._enders = bytearray(data[end : end + round])
        for seat in range(seats):
            at = end + round + seat * (4 + 2 * round)
            match.totals[seat] = struct.unpack("<i", data[at : at + 4])[0]
            match._entries[seat] = array("h", data[at + 4 : at + 4 + 2 * round])
        match._judge()
        return match

    def _enter(self, round: int, seat: int, entry: int, ended: int) -> None:
        if round == self.round > ROUNDS:
            raise RuleError(f"the pad holds {ROUNDS} rounds; end the game")
        check_range("the round", round, 1, self.round)
        check_seat(seat, self.seats)
        own, is_open = self._entries[seat], round == self.round
        if own[round - 1] == ABSENT:
            raise RuleError(f"seat {seat} is not in round {round}")
        if is_open and self.finished:
            raise RuleError("the game is over")
        if not is_open:
            self._add(round, -1)
        own[round - 1] = entry
        if ended and seat != self.ender(round):
            self._enders[round - 1] = seat + 1
            if round == self.round - 1:
                self._pass_the_deal(self.starter)
        elif not ended and seat == self.ender(round):
            self._enders[round - 1] = 0
        if is_open:
            if self.rules & ONE_SCORER and (ended or 0 < entry < BLANK):
                for other in self._entries:
                    if other[-1] == BLANK:
                        other[-1] = 0
            self._close_round()
            return
        self._add(round, 1)
        if max(self.joined) > round:  # The total that a latecomer started on may have changed.
            self._add_up()
        self._judge()

    def _close_round(self) -> None:
        """Open the next round, if every seat has an entry in this one."""
        for own in reversed(self._entries):  # The last is the likeliest to be blank, and undo replays this often.
            if own[-1] == BLANK:
                return
        for left, own in zip(self.left, self._entries):
            own.extend(array("h", [ABSENT if left else BLANK]))  # `append` would reserve spare room.
        self._enders += b"\0"
        self.round += 1
        self._add(self.round - 1, 1)
        self._pass_the_deal(self.seat_after(self.starter))
        self._judge()

    def _pass_the_deal(self, seat: int) -> None:
        """This seat starts next, unless the game's rules give that to whoever ended the last round."""
        ender = self.ender(self.round - 1)
        self.starter = ender if self.rules & DOUBLING and ender in self.playing() else seat

    def _add(self, round: int, sign: int) -> None:
        for seat, points in enumerate(self.scored(round)):
            if points < BLANK:
                self.totals[seat] += sign * points

    def _add_up(self) -> None:
        self.totals = [0] * self.seats
        for round in range(1, self.round + 1):
            for seat in range(self.seats if round in self.joined else 0):
                if self.joined[seat] == round:
                    self.totals[seat] = self._worst(round)
            if round < self.round:
                self._add(round, 1)

    def _worst(self, round: int) -> int:
        """The total that someone who joins in `round` starts on. `totals` must be as they were before it."""
        if round == 1:
            return 0
        totals = [total for total, entry in zip(self.totals, self.entries(round - 1)) if entry != ABSENT]
        return min(totals) if self.rules & HIGHEST_WINS else max(totals)

    def _judge(self) -> None:
        """Set `finished`. Only the latest totals count, so that no correction throws away a round that was played."""
        is_over = self.to_go() == 0
        if is_over and self.rules & TIE_PLAYS_ON:
            is_over = self.places().count(1) == 1
        self.finished = self.ended_early or is_over
