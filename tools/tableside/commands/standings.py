"""Print who has won most at each game, a league of all games, or two people's record. Guests are left out.

tableside standings --since 2026-03-01 --until 2026-03-31
tableside standings --league --least 5 --format html > league.html
tableside standings --versus Ann Bob --game skyjo hearts
"""

import argparse
import json
import sys

from .. import dates, options
from ..errors import BadInput
from ..open_saves import open_saves
from ..saves import report
from ..standings import formats
from ..standings.season import LEAGUE_KEYS, STANDINGS_KEYS, VERSUS_KEYS, Season

_NEVER = 1 << 32  # After any date.
_FOR_READING = {"text": formats.as_text, "markdown": formats.as_markdown, "html": formats.as_html}


def configure(parser: argparse.ArgumentParser) -> None:
    kind = parser.add_mutually_exclusive_group()
    kind.add_argument(
        "--league", action="store_true", help="rank by the share of opponents that each finished ahead of"
    )
    kind.add_argument("--versus", nargs=2, metavar=("A", "B"), help="two people's record against each other")
    parser.add_argument("--since", metavar="DATE", help="the first day to count, as 2026-03-01")
    parser.add_argument("--until", metavar="DATE", help="the last day to count")
    parser.add_argument(
        "--game",
        nargs="+",
        action="extend",
        default=[],
        help="only these games, by title in any language or by name in the export",
    )
    parser.add_argument("--least", type=int, default=1, metavar="N", help="leave out those with fewer games than this")
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--format", type=str.lower, choices=("csv", *_FOR_READING), help="(default: text)")
    form.add_argument("--json", action="store_true", help="a list of the rows")
    options.add_store(parser)


def run(arguments: argparse.Namespace) -> int:
    period, least = _period(arguments.since, arguments.until), arguments.least
    if least < 0:
        raise BadInput(f"--least is a number of games, and cannot be {least}")
    if least > 1 and arguments.versus:
        raise BadInput("--versus ranks nobody, so it takes no --least")
    nothing = (
        f"Nobody with a name has {least} finished games." if least > 1 else "No finished games by anyone with a name."
    )
    with open_saves(arguments) as saves:
        season, text_cell = Season(saves, period, arguments.game), saves.module("history.spreadsheet").text_cell
        keys: tuple[str, ...]
        if arguments.versus:
            tables, keys = list(season.versus(*arguments.versus)), VERSUS_KEYS
            nothing = "{} and {} have finished no game together.".format(*arguments.versus)
        elif arguments.league:
            tables, keys = list(season.league(least)), LEAGUE_KEYS
        else:
            tables, keys = list(season.standings(least)), STANDINGS_KEYS
    if season.undated:
        report("No date", f"this leaves out {season.undated} of the games")
    rows = [row for table in tables for row in table.rows]
    if arguments.json:
        print(json.dumps(rows, ensure_ascii=False, indent=1))
    elif arguments.format == "csv":  # As bytes, or Windows would double each line's carriage return.
        sys.stdout.buffer.write(formats.as_csv(rows, keys, text_cell).encode())
        sys.stdout.buffer.flush()
    else:
        print(_FOR_READING[arguments.format or "text"](tables, nothing))
    return 0


def _period(since: str | None, until: str | None) -> range:
    """In minutes, where 0 is no date."""
    if not (since or until):
        return range(_NEVER)
    first = dates.parse(since)[0] if since else 1
    last, has_time = dates.parse(until) if until else (_NEVER, True)
    period = range(first, last + (1 if has_time else dates.A_DAY))
    if not period:
        raise BadInput(f"--since {since} is after --until {until}; swap them")
    return period
