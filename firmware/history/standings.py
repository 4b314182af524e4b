"""Adding up one game's history for each person. Guests are left out."""

from array import array

from micropython import const

from ..keeper.clock import to_date, to_minutes
from ..keeper.roster import merged_into
from ..storage.history import BY_PLACE, HIDDEN, HIGHEST_WINS, History

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..keeper.keeper import Keeper
    from ..storage.history import Record

PERIODS = ("all", "tonight", "month")

_MOST = const(1023)  # More games than the history holds.


class Standings:
    """Each array is by person. Best and total scores take as long again, so they come only `with_scores`.

    A game without rounds may give its winner no score, so there the place is the score.
    """

    def __init__(self, latest: "Record", merged: dict[str, int], with_scores: bool) -> None:
        self.latest, self.games = latest, 0
        self.first = (0, 0)  # Where its first game is in the history.
        self._merged = merged
        self._with_scores = with_scores
        self.played, self.won = array("H"), array("H")
        self.best, self.total = array("i"), array("i")
        self.by_place = False

    def add(self, record: "Record") -> None:
        self.games += 1
        players, played, won = self._once_each(record) if self._merged else record.players, self.played, self.won
        for at in range(0, len(players), 3):
            person = players[at + 1] and players[at]  # Without a place, it counts for nobody.
            if person >= len(played):
                self._make_room(person)
            played[person] += 1
            if players[at + 1] == 1:
                won[person] += 1
        if self._with_scores:
            self.by_place = bool(record.flags & BY_PLACE)
            better = max if record.flags & HIGHEST_WINS and not self.by_place else min
            for at in range(0, len(players), 3):
                person, score = players[at + 1] and players[at], players[at + 2 - self.by_place]
                self.best[person] = better(score, self.best[person]) if played[person] > 1 else score
                self.total[person] += score

    def ranking(self) -> list[int]:
        """The people who have played: most wins first, and among those the greater share of wins."""
        played, won = self.played, self.won
        keys = [
            ((_MOST - won[person]) * _MOST + (played[person] if won[person] else 0)) * len(played) + person
            for person in range(1, len(played))
            if played[person]
        ]
        return [key % len(played) for key in sorted(keys)]

    def rank(self, ranking: list[int], at: int) -> int:
        """The rank of whoever is at this index. Those with the same wins and share have the same: 1, 1, 3."""
        won, played, person = self.won, self.played, ranking[at]
        while at and won[ranking[at - 1]] == won[person]:
            if won[person] and played[ranking[at - 1]] != played[person]:
                break
            at -= 1
        return at + 1

    def row(self, ranking: list[int], at: int, name: str) -> dict[str, int | str]:
        """The public JSON shape."""
        person = ranking[at]
        return {
            "rank": self.rank(ranking, at),
            "name": name,
            "played": self.played[person],
            "won": self.won[person],
            "percent_won": self.percent_won(person),
        }

    def percent_won(self, person: int) -> int:
        return (200 * self.won[person] + self.played[person]) // (2 * self.played[person])

    def _make_room(self, person: int) -> None:
        zeros = [0] * (person + 16 - len(self.played))
        for column in (self.played, self.won) + ((self.best, self.total) if self._with_scores else ()):
            column.extend(array("H" if column is self.played or column is self.won else "i", zeros))

    def _once_each(self, record: "Record") -> tuple[int, ...]:
        """Two who were merged may have met in a game. It then counts once, with the better place."""
        players = record.players
        by_person: dict[int, tuple[int, ...]] = {}
        for at in range(0, len(players), 3):
            person = merged_into(self._merged, players[at])
            if players[at + 1] and (person not in by_person or players[at + 1] < by_person[person][1]):
                by_person[person] = (person, players[at + 1], players[at + 2])
        return sum(by_person.values(), ())


class Reckoning:
    """Every game's standings in a period, added up a file at a time. `games` has them by key, last played first."""

    def __init__(self, keeper: "Keeper", counts: "Callable[[Record], object]", with_scores: bool = False) -> None:
        self._history, self._merged = History(keeper.news.notify), keeper.settings.get("merged", {})
        self._counts, self._with_scores = counts, with_scores
        self.unread = self._history.pages()
        self._by_key: dict[int, Standings] = {}
        self.games: list[Standings] = []

    def add_a_file(self) -> None:
        for record in reversed(self._history.records(self.unread.pop())):
            if not record.flags & HIDDEN:
                if record.game_key not in self._by_key:
                    self._by_key[record.game_key] = Standings(record, self._merged, self._with_scores)
                    self.games.append(self._by_key[record.game_key])
                self._by_key[record.game_key].first = (record.page, record.start)
                if self._counts(record):
                    self._by_key[record.game_key].add(record)


def in_period(keeper: "Keeper", period: str) -> "Callable[[Record], object]":
    """The test of whether a game counts, for one of PERIODS."""
    if period == "tonight":
        tonight = keeper.settings.get("tonight", 1)
        return lambda record: record.evening >= tonight
    first, end = this_month(keeper)
    return lambda record: period == "all" or first <= record.minutes < end


def this_month(keeper: "Keeper") -> tuple[int, int]:
    """The minutes at which it and the next begin, going by the last time known. With none, both are 0."""
    minutes = (keeper.clock.now() or keeper.settings.get("last-time", 0)) // 60
    if not minutes:
        return 0, 0
    year, month, _ = to_date(minutes)
    return to_minutes(year, month, 1), to_minutes(year + month // 12, month % 12 + 1, 1)
