"""Print who has won most at each game. Guests are left out.

tableside standings --since 2026-03-01 --until 2026-03-31
"""

import argparse
import json
from itertools import groupby
from typing import Any

from wcwidth import wcswidth

from .. import dates, options
from ..errors import BadInput
from ..open_saves import open_saves
from ..saves import Saves, report


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--since", metavar="DATE", help="the first day to count, as 2026-03-01")
    parser.add_argument("--until", metavar="DATE", help="the last day to count")
    parser.add_argument("--game", help="only this game, by its title or its name in the export")
    parser.add_argument("--json", action="store_true", help="a list, with a row for each person and game")
    options.add_store(parser)


def run(arguments: argparse.Namespace) -> int:
    period = _period(arguments.since, arguments.until)
    with open_saves(arguments) as saves:
        rows = _rows(saves, period, arguments.game)
    print(json.dumps(rows, ensure_ascii=False, indent=1) if arguments.json else _tables(rows))
    return 0


def _period(since: str | None, until: str | None) -> range | None:
    """In minutes."""
    if not (since or until):
        return None
    first = dates.parse(since)[0] if since else 1
    last, has_time = dates.parse(until) if until else (1 << 32, True)
    period = range(first, last + (1 if has_time else dates.A_DAY))
    if not period:
        raise BadInput(f"--since {since} is after --until {until}; swap them")
    return period


def _rows(saves: Saves, period: range | None, wanted: str | None) -> list[dict[str, Any]]:
    past = saves.past()
    found = [game for game in saves.module("history.standings").every_game(past, period or "all") if game]
    first_played = list(dict.fromkeys(record.key for record in past.records()))
    found.sort(key=lambda game: first_played.index(game[0].key))
    named = [(past.game(latest), standings) for latest, standings in found]
    games = {(game["game"], saves.title_of(game)): standings for game, standings in named}
    undated = sum(standings.left_out for standings in games.values())
    if wanted and not any(_is_called(wanted, names) for names in [*games, *saves.titles().items()]):
        known = sorted({name for name, _ in games} | saves.titles().keys())
        raise BadInput(f"no game called {wanted} has been played; use one of {', '.join(known)}")
    if undated:
        report("No date", f"{undated} of the games have none, and are left out")
    return [
        row | {"game": names[0], "title": names[1]}
        for names, standings in games.items()
        if not wanted or _is_called(wanted, names)
        for row in _ranked(saves, standings)
    ]


def _is_called(wanted: str, names: tuple[str, str]) -> bool:
    return wanted.strip().casefold() in map(str.casefold, names)


def _ranked(saves: Saves, standings: Any) -> list[dict[str, Any]]:
    ranking = standings.ranking()
    persons = saves.table.roster.persons(ranking)
    return [standings.row(number, person.name) for number, person in zip(ranking, persons, strict=True) if person]


def _tables(rows: list[dict[str, Any]]) -> str:
    tables = []
    for (_, title), grouped in groupby(rows, lambda row: (row["game"], row["title"])):
        own = list(grouped)
        width = max(4, *(wcswidth(row["name"]) for row in own))
        lines = [title, f"Rank  {'Name':{width}}  Played  Won  Share"]
        for row in own:
            name = row["name"] + " " * (width - wcswidth(row["name"]))
            lines.append(f"{row['rank']:>4}  {name}  {row['played']:>6}  {row['won']:>3}  {row['percent_won']:>4}%")
        tables.append("\n".join(lines))
    return "\n\n".join(tables) or "No finished games by anyone with a name."
