"""A period's games as tables. The firmware's own tallies do the counting, so the device and phones cannot differ."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import accumulate, groupby
from typing import Any, NamedTuple

from ..dates import A_DAY
from ..errors import BadInput
from ..importing.kinds import english
from ..saves import Saves

Row = dict[str, Any]

STANDINGS_KEYS = ("game", "title", "rank", "name", "played", "won", "percent_won", "best", "average")
LEAGUE_KEYS = ("rank", "name", "played", "won", "opponents", "ahead", "tied", "percent_ahead")
VERSUS_KEYS = ("game", "title", "name", "opponent", "played", "ahead", "behind", "tied", "as_partners")

_MOST_LINES = 6
_FEWEST_DAYS = 4  # A shorter season's chart has a step for each game.
_MOST_STEPS = 60


class Column(NamedTuple):
    key: str
    heading: str
    form: str = "{}"


class Chart(NamedTuple):
    """Each line is a name and its value after each of the `steps`, which is None until they have played."""

    caption: str
    steps: list[str]
    lines: list[tuple[str, list[float | None]]]
    unit: str = ""


class Table(NamedTuple):
    """`rows` are in the public JSON shape, and `columns` are those that are shown to a reader."""

    title: str
    scope: str
    columns: list[Column]
    rows: list[Row]
    note: str
    chart: Chart


_RECORD = [Column("rank", "Rank"), Column("name", "Name"), Column("played", "Played"), Column("won", "Won")]


class Season:
    """The games that count in this range of dates: of the `games` with these names, or with none, of all."""

    def __init__(self, saves: Saves, dates: range, games: list[str]) -> None:
        past = saves.past()
        self._saves, self._keeper, self._tallies = saves, past.keeper, saves.module("history.standings")
        latest = {record.key: record for record in past.records()}
        summaries = {key: past.game(record) for key, record in latest.items()}
        self._games = {key: {"game": it["game"], "title": saves.title_of(it)} for key, it in summaries.items()}
        self._records: list[Any] = []  # Newest first.
        self.undated, self._is_of_some = 0, bool(games)
        keys = [key for wanted in games for key in self._keys_of(wanted)]
        if keys or not games:
            gathering = self._tallies.Tally(self._keeper, keys)
            gathering.add = self._records.append
            for _ in saves.module("history.reckoning").Reckoning(self._keeper, gathering, dates).steps():
                pass
            self.undated = gathering.left_out

    def standings(self, least: int) -> Iterator[Table]:
        """One for each game, in the order in which they were first played."""
        for key, game in self._games.items():
            records = [record for record in self._records if record.key == key]
            ranked = self._ranked(self._tallies.Standings(self._keeper, [key]), records, least)
            running = self._tallies.Standings(self._keeper, [key])
            chart = self._chart("Wins so far", running, records, ranked, lambda it, person: it.columns[1][person])
            columns = [*_RECORD, Column("percent_won", "Share", "{}%")]
            rows = [row | game for row in ranked.values()]
            if rows:
                yield Table(game["title"], self._scope(records, least), columns, rows, "", chart)

    def league(self, least: int) -> Iterator[Table]:
        def percent(league: Any, person: int) -> float:
            part, whole = league.share(person)
            return float(100 * part / whole)

        ranked = self._ranked(self._tallies.League(self._keeper, []), self._records, least)
        running = self._tallies.League(self._keeper, [])
        chart = self._chart("Share of opponents beaten so far", running, self._records, ranked, percent)
        columns = [*_RECORD, Column("opponents", "Opponents"), Column("ahead", "Beaten"), Column("tied", "Tied")]
        columns.append(Column("percent_ahead", "Share", "{:.1f}%"))
        note = "The share is of the opponents that each finished ahead of, with a tie as half."
        if ranked:
            scope = self._scope(self._records, least)
            yield Table("League", scope, columns, list(ranked.values()), note, chart._replace(unit="%"))

    def versus(self, name: str, other_name: str) -> Iterator[Table]:
        """A row for all the games together, and then one for each."""
        try:
            one, other = (self._keeper.roster.get(it) for it in (name, other_name))
        except ValueError as error:
            raise BadInput(f"{error}; `tableside names` lists them") from None
        if one.number == other.number:
            raise BadInput(f"{name} and {other_name} are one person; name two")
        outcomes = dict(self._meetings(one.number, other.number))
        if not outcomes:
            return
        parts = [({"game": None, "title": "All games"}, Counter(outcomes.values()))]
        for key, game in self._games.items():
            parts.append((game, Counter(outcome for record, outcome in outcomes.items() if record.key == key)))
        rows = [
            game
            | {"name": one.name, "opponent": other.name, "played": counts.total() - counts["as_partners"]}
            | {outcome: counts[outcome] for outcome in ("ahead", "behind", "tied", "as_partners")}
            for game, counts in parts
            if counts
        ]
        columns = [Column("title", "Game"), Column("played", "Played"), Column("ahead", f"{one.name} ahead")]
        columns += [Column("behind", f"{other.name} ahead"), Column("tied", "Tied")]
        columns += [Column("as_partners", "As partners")] * bool(rows[0]["as_partners"])
        steps = self._steps(list(outcomes))
        lines: list[tuple[str, list[float | None]]] = [
            (person.name, list(accumulate(sum(outcomes[it] == outcome for it in step) for _, step in steps)))
            for person, outcome in ((one, "ahead"), (other, "behind"))
        ]
        chart = Chart("Games in which each finished ahead, so far", [label for label, _ in steps], lines)
        yield Table(f"{one.name} against {other.name}", self._scope(list(outcomes)), columns, rows, "", chart)

    def _keys_of(self, wanted: str) -> list[int]:
        """Empty for one of the device's games that has yet to be played."""
        folded, titles = self._saves.module("keeper.spelling").folded, self._saves.titles()

        def is_it(*names: str) -> bool:
            return folded(" ".join(wanted.split())) in map(folded, names)

        keys = [key for key, game in self._games.items() if is_it(*game.values())]
        keys = keys or [key for key, game in self._games.items() if english(game["title"]) == english(wanted)]
        if not keys and not is_it(*titles, *titles.values()):
            known = sorted({game["game"] for game in self._games.values()} | titles.keys())
            raise BadInput(f"no game called {wanted} has been played; use one of {', '.join(known)}")
        return keys

    def _ranked(self, tally: Any, records: list[Any], least: int) -> dict[int, Row]:
        """By person, best first."""
        for record in records:
            tally.add(record)
        ranking = tally.ranking(max(1, least))
        persons = zip(ranking, self._keeper.roster.persons(ranking), strict=True)
        return {number: tally.row(number, person.name) for number, person in persons if person}

    def _meetings(self, one: int, other: int) -> Iterator[tuple[Any, str]]:
        """Each game in which both have a place, and how it went for the first."""
        league = self._tallies.League(self._keeper, [])
        for record in self._records:
            people, places = league.seats(record)
            seats = [people.index(person) for person in (one, other) if person in people]
            if len(seats) == 2 and all(places[seat] for seat in seats):
                sides, lead = league.sides(record, places), places[seats[1]] - places[seats[0]]
                outcome = "ahead" if lead > 0 else "behind" if lead else "tied"
                yield record, "as_partners" if sides[seats[0]] == sides[seats[1]] else outcome

    def _chart(
        self, caption: str, tally: Any, records: list[Any], ranked: dict[int, Row], value: Callable[[Any, int], float]
    ) -> Chart:
        """Of the leaders, by adding the games to an empty `tally` as they were played."""
        steps = self._steps(records)
        values: dict[int, list[float | None]] = {person: [] for person in list(ranked)[:_MOST_LINES]}
        tally.make_room(max(values, default=0))
        for _, step in steps:
            for record in step:
                tally.add(record)
            for person, own in values.items():
                own.append(value(tally, person) if tally.columns[0][person] else None)
        caption += f", for the first {len(values)}" if len(values) < len(ranked) else ""
        return Chart(caption, [label for label, _ in steps], [(ranked[it]["name"], own) for it, own in values.items()])

    def _steps(self, newest_first: list[Any]) -> list[tuple[str, list[Any]]]:
        """A chart's labels, each with the games since the one before: by day if it can be, and otherwise by game."""
        records = newest_first[::-1]
        if all(it.minutes for it in records) and len({it.minutes // A_DAY for it in records}) >= _FEWEST_DAYS:
            records.sort(key=lambda it: it.minutes)
            steps = [(day, list(own)) for day, own in groupby(records, lambda it: self._day(it.minutes))]
        else:
            steps = [(f"Game {count}", [record]) for count, record in enumerate(records, 1)]
        size = len(steps) // _MOST_STEPS + 1
        runs = [steps[at : at + size] for at in range(0, len(steps), size)]
        return [(run[-1][0], [record for _, own in run for record in own]) for run in runs]

    def _scope(self, records: list[Any], least: int = 1) -> str:
        """How many games a table is of, when they were played if each has a date, and who is in it."""
        minutes, titles = [it.minutes for it in records], sorted({self._games[it.key]["title"] for it in records})
        scope = f"{len(records):,} game" + "s" * (len(records) != 1)
        if self._is_of_some and len(titles) > 1:
            titles[-2:] = [" and ".join(titles[-2:])]
        scope += f" of {', '.join(titles)}" if self._is_of_some else ""
        if all(minutes):
            first, last = self._day(min(minutes)), self._day(max(minutes))
            scope += f", on {first}" if first == last else f", from {first} to {last}"
        return f"{scope}. Those with fewer than {least} games are left out." if least > 1 else f"{scope}."

    def _day(self, minutes: int) -> str:
        return str(self._saves.module("keeper.clock").to_text(minutes))[:10]
