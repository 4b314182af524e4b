"""Adding up the history for each person. Guests are left out."""

from array import array

from micropython import const

from ..keeper.clock import to_date, to_minutes
from ..keeper.roster import merged_into
from ..storage.history import BY_PLACE, HIDDEN, HIGHEST_WINS, IGNORED, PARTIAL, PLACE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from ..storage.history import Record
    from .past import Past

PERIODS = ("all", "tonight", "month")

_ANY_DATE = range(1 << 29)
_GAMES_AT_ONCE = const(4)  # Each takes 16 bytes for everyone that the device has known.


class Standings:
    """One game's. Each array is by person. `whole` counts the games that `best` and `total` are of.

    Part of a game is never a best or an average. A game without rounds may give its winner no score, so there the
    place is the score. `left_out` counts the games that may belong to the period, and are not in these.
    """

    def __init__(self, merged: dict[str, int], last_person: int) -> None:
        self._merged = merged
        self.played, self.won, self.whole, self._rank = array("H"), array("H"), array("H"), array("H")
        self.best, self.total = array("i"), array("i")
        self.by_place = self._highest_wins = False
        self.games = self.left_out = 0
        self._make_room(last_person)  # At once: arrays that grow side by side cut up the heap.

    def add(self, record: "Record") -> None:
        players = self._once_each(record) if self._merged else record.players
        played, whole, best = self.played, self.whole, self.best
        if not self.games:  # The latest game decides, since a table's own can change which way it is won.
            self._highest_wins = bool(record.flags & HIGHEST_WINS)
        self.games += 1
        by_place = self.by_place = bool(record.flags & BY_PLACE)
        is_higher_better = self._highest_wins and not by_place
        for at in range(0, len(players), 3):
            person, place = players[at], players[at + 1]
            if person and place & PLACE:
                if person >= len(played):  # Their name was lost.
                    self._make_room(person)
                played[person] += 1
                if place & PLACE == 1:
                    self.won[person] += 1
                if not place & PARTIAL:
                    score = place if by_place else players[at + 2]
                    if not whole[person] or (score > best[person]) == is_higher_better:
                        best[person] = score
                    whole[person] += 1
                    self.total[person] += score

    def ranking(self) -> list[int]:
        """The people: most wins first, and then the greater share. It also gives them ranks, shared if level."""
        played, won = self.played, self.won
        merits = [(won[it] and played[it] - (won[it] << 16), it) for it in range(len(played)) if played[it]]
        merits.sort()
        for at, (merit, person) in enumerate(merits):
            above, neighbour = merits[at - 1]
            self._rank[person] = self._rank[neighbour] if at and merit == above else at + 1
        return [person for _, person in merits]

    def row(self, person: int, name: str) -> "dict[str, Any]":
        """The public JSON shape. Call `ranking` first."""
        played, won, whole = self.played[person], self.won[person], self.whole[person]
        return {
            "rank": self._rank[person],
            "name": name,
            "played": played,
            "won": won,
            "percent_won": (200 * won + played) // (2 * played),
            "best": self.best[person] if whole else None,
            "average": (20 * self.total[person] + whole) // (2 * whole) / 10 if whole else None,
        }

    def _make_room(self, person: int) -> None:
        zeros = [0] * (person + 1 - len(self.played))
        for kind, column in zip("HHHHii", (self.played, self.won, self.whole, self._rank, self.best, self.total)):
            column.extend(array(kind, zeros))

    def _once_each(self, record: "Record") -> tuple[int, ...]:
        """Two who were merged may have met in a game. It then counts once, with the better place."""
        players = record.players
        by_person: dict[int, tuple[int, ...]] = {}
        for at in range(0, len(players), 3):
            person, place = merged_into(self._merged, players[at]), players[at + 1] & PLACE
            if place and (person not in by_person or place < by_person[person][1] & PLACE):
                by_person[person] = (person, players[at + 1], players[at + 2])
        return sum(by_person.values(), ())


class Reckoning:
    """The standings of a period, added up a file at a time, newest first.

    `period` is one of PERIODS, or a range of dates. With `takes_in`, games count that only may belong to it.
    `wanted` is asked, of each game's latest record, whether to add that game up. `latest` lists those records.
    """

    def __init__(self, past: "Past", period: str | range, wanted: "Callable[[Record], object]", takes_in: bool) -> None:
        keeper = past.keeper
        self._history, self._merged = past.history, keeper.settings.get("merged", {})
        self._roster, self._wanted, self._takes_in = keeper.roster, wanted, takes_in
        self._maybe, self._tonight = keeper.clock.evenings() if period == "tonight" else (0, 0)
        self._dates = period if isinstance(period, range) else this_month(past) if period == "month" else _ANY_DATE
        self._is_month, self._has_passed_the_start = period == "month", False
        self.unread = past.history.pages()
        self.latest: list[Record] = []
        self.games: dict[int, Standings | None] = {}

    def add_a_file(self) -> None:
        records, dates = self._history.page(self.unread.pop()), self._dates
        for record in reversed(records):
            if record.flags & HIDDEN or record.evening < self._maybe:
                continue
            if record.key not in self.games:
                self.latest.append(record)
                self.games[record.key] = self._new_standings() if self._wanted(record) else None
            if self._is_month and 0 < record.minutes < dates.start:
                self._has_passed_the_start = True  # Any undated game before this one is older still.
            standings = self.games[record.key]
            if standings is None or record.flags & IGNORED:
                continue
            if record.evening >= self._tonight and dates.start <= record.minutes < dates.stop:
                standings.add(record)
            elif self._tonight or not (record.minutes or self._has_passed_the_start):
                if self._takes_in:
                    standings.add(record)
                else:
                    standings.left_out += 1
        if records and records[0].evening < self._maybe:
            self.unread = []

    def _new_standings(self) -> Standings:
        return Standings(self._merged, max([0] + self._roster.listed() + self._roster.listed(removed=True)))


def every_game(
    past: "Past", period: str | range, takes_in: bool = False
) -> "Iterator[tuple[Record, Standings] | None]":
    """Each game's latest record and standings, the last played first. None only marks a step of the work."""
    begun: list[int] = []

    def wanted(record: "Record") -> bool:
        is_wanted = record.key not in begun and len(begun) < most
        begun.extend([record.key] * is_wanted)
        return is_wanted

    while True:
        most = len(begun) + _GAMES_AT_ONCE
        reckoning = Reckoning(past, period, wanted, takes_in)
        while reckoning.unread:
            reckoning.add_a_file()
            yield None
        for record in reckoning.latest:
            standings = reckoning.games[record.key]
            if standings:
                yield record, standings
        if len(begun) >= len(reckoning.latest):
            return


def this_month(past: "Past") -> range:
    """Its dates, going by the last time known. With none, it is empty."""
    minutes = (past.keeper.clock.now() or past.keeper.settings.get("last-time", 0)) // 60
    if not minutes:
        return range(1, 1)
    year, month, _ = to_date(minutes)
    return range(to_minutes(year, month, 1), to_minutes(year + month // 12, month % 12 + 1, 1))
