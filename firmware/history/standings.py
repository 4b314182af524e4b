"""What past games add up to for each person: at one game, or in the league of all games. Guests get no row."""

from array import array

from micropython import const

from ..keeper.roster import merged_into
from ..storage.history import BY_PLACE, HIGHEST_WINS, PARTIAL, PLACE
from .records import open_record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..keeper.keeper import Keeper
    from ..storage.history import Record

_SHARE_BITS = const(40)  # Enough to tell apart any two shares of up to half a million opponents each.
_PEOPLE = const(4096)  # More than any person's number.


class Tally:
    """Of the games with these `keys`, or with none, of all. The order of the files that they come from is free.

    Each of the `columns` is by person, and the first two are the games played and won. `left_out` counts the games
    that may belong to the period, and are not in these. `naming` has its `game` and `title`, as in the JSON shape.
    """

    kinds = "HH"  # The columns' types.

    def __init__(self, keeper: "Keeper", keys: list[int]) -> None:
        merged = keeper.settings.get("merged", {})
        self._keeper, self.keys = keeper, keys
        self.merged = {int(number): merged_into(merged, int(number)) for number in merged}
        self.columns: list[array[int]] = [array(kind) for kind in self.kinds]
        self.naming: dict[str, Any] = {}
        self.games = self.left_out = 0
        self.latest_page, self.by_place, self.highest_wins = -1, False, False

    def add(self, record: "Record") -> None:
        raise NotImplementedError

    def make_room(self, person: int) -> None:
        if person >= len(self.columns[0]):
            zeros = [0] * (person + 1 - len(self.columns[0]))
            for kind, column in zip(self.kinds, self.columns):
                column.extend(array(kind, zeros))

    def seats(self, record: "Record") -> tuple[list[int], list[int]]:
        """Each seat's person and place, or 0. If two who met have been merged, the lower seat is a guest's."""
        players, people, places = record.players, [], []
        for at in range(0, len(players), 3):
            people.append(players[at])
            places.append(players[at + 1] & PLACE)
        if self.merged:
            before, people = people, [0] * len(people)
            for place, seat in sorted(zip(places, range(len(places)))):
                person = self.merged.get(before[seat], before[seat])
                if place and person not in people:
                    people[seat] = person
        self.make_room(max(people))  # Their name may have been lost.
        return people, places

    def ranking(self, least: int = 1) -> list[int]:
        """Those with at `least` so many games, best first. It also gives them ranks, shared if level."""
        played = self.columns[0]
        ranks = self._ranks = array("H", played)
        order: list[Any] = [None] * len(played)  # At once: one that grew could need twice the room, in one piece.
        count = 0
        for person in range(len(played)):
            if played[person] >= least:
                # As two small numbers. With one long one each, hundreds of people would take 13 KB.
                order[count] = divmod(self._merit(person) * _PEOPLE + person, _PEOPLE * _PEOPLE)
                count += 1
        del order[count:]
        order.sort()
        above, rank = None, 0
        for at, (high, low) in enumerate(order):
            merit, order[at] = (high, low // _PEOPLE), low % _PEOPLE
            rank = ranks[order[at]] = rank if merit == above else at + 1
            above = merit
        return order

    def row(self, person: int, name: str) -> "dict[str, Any]":
        """The public JSON shape. Call `ranking` first."""
        played, won = self.columns[:2]
        return {"rank": self._ranks[person], "name": name, "played": played[person], "won": won[person]}

    def _merit(self, person: int) -> int:
        """The lower, the better."""
        raise NotImplementedError


class Standings(Tally):
    """One game's: most wins first, and then the greater share of games won.

    Part of a game is never a best or an average. While no game has scores to compare, the place is the score.
    """

    kinds = "HHHiii"  # Then how many whole games have a score, and the sum, the lowest and the highest of those.

    def add(self, record: "Record") -> None:
        played, won, whole, total, lowest, highest = self.columns
        people, places = self.seats(record)
        by_place = bool(record.flags & BY_PLACE)
        if record.page > self.latest_page:  # The latest game decides, since a table's own can change how it is won.
            self.latest_page, self.highest_wins = record.page, bool(record.flags & HIGHEST_WINS)
        if not self.games:
            self.by_place = by_place
        elif self.by_place and not by_place:
            self.by_place = False
            for person in range(len(whole)):
                whole[person] = total[person] = 0
        self.games += 1
        for seat in range(len(people)):  # Unlike `enumerate`, it makes no garbage.
            person = people[seat]
            if person and places[seat]:
                played[person] += 1
                if places[seat] == 1:
                    won[person] += 1
                if by_place == self.by_place and not record.players[3 * seat + 1] & PARTIAL:
                    score = places[seat] if by_place else record.players[3 * seat + 2]
                    if score < lowest[person] or not whole[person]:
                        lowest[person] = score
                    if score > highest[person] or not whole[person]:
                        highest[person] = score
                    whole[person] += 1
                    total[person] += score

    def row(self, person: int, name: str) -> "dict[str, Any]":
        played, won, whole, total, lowest, highest = [column[person] for column in self.columns]
        row = super().row(person, name)
        row["percent_won"] = _rounded(100 * won, played)
        row["best"] = (highest if self.highest_wins and not self.by_place else lowest) if whole else None
        row["average"] = _rounded(10 * total, whole) / 10 if whole else None
        return row

    def _merit(self, person: int) -> int:
        won = self.columns[1][person]
        return won and self.columns[0][person] - (won << 16)


class League(Tally):
    """By the share of their opponents that each finished ahead of. A game with no opponent is not counted."""

    kinds = "HHIII"  # Then the opponents, and how many of those they finished ahead of, and level with.

    def add(self, record: "Record") -> None:
        played, won, opponents, ahead, tied = self.columns
        people, places = self.seats(record)
        sides = self.sides(record, places)
        self.games += 1
        for seat in range(len(people)):
            person, place = people[seat], places[seat]
            if person and place:
                before = opponents[person]
                for other in range(len(people)):
                    if places[other] and sides[other] != sides[seat]:
                        opponents[person] += 1
                        ahead[person] += places[other] > place
                        tied[person] += places[other] == place
                if opponents[person] > before:
                    played[person] += 1
                    won[person] += place == 1

    def sides(self, record: "Record", places: list[int]) -> list[int]:
        """By seat, a number that only partners share. They share a place too, so most games need not be opened."""
        if len(set(places)) == len(places):
            return places
        marks = open_record(record, self._keeper.find_game).result().marks
        return [own.get("team", -1 - seat) for seat, own in enumerate(marks)]

    def share(self, person: int) -> tuple[int, int]:
        """As a numerator and a denominator. A tie is half."""
        _, _, opponents, ahead, tied = self.columns
        return 2 * ahead[person] + tied[person], 2 * opponents[person]

    def row(self, person: int, name: str) -> "dict[str, Any]":
        row, (part, whole) = super().row(person, name), self.share(person)
        row["opponents"], row["ahead"], row["tied"] = [column[person] for column in self.columns[2:]]
        row["percent_ahead"] = _rounded(1000 * part, whole) / 10
        return row

    def _merit(self, person: int) -> int:
        part, whole = self.share(person)
        return (whole - part << _SHARE_BITS) // whole


def _rounded(numerator: int, denominator: int) -> int:
    """In whole numbers, since the device's floats are shorter than the host's."""
    return (2 * numerator + denominator) // (2 * denominator)
