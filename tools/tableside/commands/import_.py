"""Add the games of a backup, an export, a spreadsheet's CSV or a BG Stats file to the history.

It replaces nothing, and importing a file twice adds nothing.

tableside import table-2.zip
tableside import last-year.csv --dry-run
tableside import last-year.csv --day-first --wins Whist=highest
tableside import later.csv --as-new 2 6      these lines' games only look like games that are here
tableside import BGStatsExport.json --game Wizard
"""

import argparse
import shlex
from collections import Counter
from pathlib import Path

from .. import options
from ..dates import A_DAY
from ..engine.seats import FEWEST_SEATS, LARGEST_TABLE
from ..errors import BadInput, Failure, NoRoom
from ..importing.differences import difference
from ..importing.matching import Matcher
from ..importing.merging import merge
from ..importing.people import People
from ..importing.played import Played, Remarks, kept_games
from ..importing.reading import Source
from ..importing.sheets import Choices
from ..open_saves import open_saves
from ..saves import Saves
from ..text_files import add_encoding

_MOST_LISTED = 12
_ONLY_PLACES = "Only their places say that these are here already; --as-new LINE adds one that was played again"
_HOW_TO_CORRECT = [
    "To correct one here, use `tableside history --score ID NAME ROUND POINTS`, or `names --rename` or `--merge`",
    "To take a CSV's game in its place, use `tableside history --remove ID`, and import again with --as-new LINE",
]


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help="a backup, our JSON or CSV, a spreadsheet's CSV, or a BG Stats file")
    parser.add_argument("--dry-run", action="store_true", help="say what would be added, and change nothing")
    parser.add_argument(
        "--wins",
        action="append",
        default=[],
        metavar="[GAME=]highest|lowest",
        help="which total wins in a spreadsheet: at this game, or at each that Tableside does not know",
    )
    parser.add_argument(
        "--game",
        action="append",
        default=[],
        metavar="TITLE",
        help="a further game to take from BG Stats, or the game of a spreadsheet that has no column for it",
    )
    parser.add_argument(
        "--as-new",
        nargs="+",
        action="extend",
        default=[],
        metavar="LINE",
        help="add the game that begins on this line, though it is like one that is here",
    )
    order = parser.add_mutually_exclusive_group()
    order.add_argument("--day-first", action="store_const", const=True, help="01/03/2026 is 1 March")
    order.add_argument("--month-first", action="store_const", const=False, dest="day_first", help="it is 3 January")
    add_encoding(parser)
    options.add_store(parser)


def run(arguments: argparse.Namespace) -> int:
    choices = Choices(arguments.game, dict(map(_who_wins, arguments.wins)), arguments.day_first)
    source, remarks = Source(arguments.file, arguments.encoding), Remarks()
    try:
        with open_saves(arguments, not arguments.dry_run, must_exist=False, true_to_size=True) as saves:
            history, people = kept_games(saves), People(saves)
            games = [it for it in source.games(saves, history, choices, remarks) if _is_sound(it, people, remarks)]
            new = _those_that_are_new(saves, history, games, _called(arguments.as_new, games), people, remarks)
            newcomers = people.add(new, source.screen_names)
            if new:
                merge(saves, history, new, people)
    except NoRoom:
        raise Failure(
            "the board has no room for its old and its new files at once, and nothing was changed. Back it up, restore "
            "that to a --flash file, import there, and bring the result back with `backup` and `restore --force`"
        ) from None
    print("\n".join(_report(saves, new, newcomers, remarks, arguments.dry_run)))
    return 0


def _who_wins(text: str) -> tuple[str, bool]:
    title, _, way = text.rpartition("=")
    if way.strip().lower() not in ("highest", "lowest"):
        raise BadInput(f"--wins takes highest or lowest, as in --wins lowest or --wins Whist=highest, not {text!r}")
    return title.strip(), way.strip().lower() == "highest"


def _is_sound(played: Played, people: People, remarks: Remarks) -> bool:
    try:
        if not FEWEST_SEATS <= len(played.names) <= LARGEST_TABLE:
            raise ValueError(f"a game needs {FEWEST_SEATS} to {LARGEST_TABLE} players")
        played.names = [None if name is None else people.tidy(name) for name in played.names]
    except ValueError as error:
        remarks.skipped[str(error)].append(played.where)
        return False
    return True


def _called(labels: list[str], games: list[Played]) -> set[Played]:
    by_label = {game.label: game for game in games}
    for label in labels:
        if label not in by_label:
            raise BadInput(
                f"--as-new takes a game's first line, and none begins on {label[:20]!r}. Nothing was changed"
            )
    return {by_label[label] for label in labels}


def _those_that_are_new(
    saves: Saves, history: list[Played], games: list[Played], as_new: set[Played], people: People, remarks: Remarks
) -> list[Played]:
    journal, flags = saves.table.keeper.journal, saves.module("storage.history")
    on_the_table = []
    if journal.game:
        names = [person and person.name for person in saves.table.roster.persons(journal.seating.line_up)]
        on_the_table.append(Played("", names[: journal.game.seats], journal.game.result(), 0, 0, journal.game_id))
    matcher = Matcher(on_the_table + history, people)
    copies, differing = matcher.match(games, as_new), {}
    for game, ours in copies.items():
        state = ours.record.flags if ours.record else flags.REOPENED * (ours in on_the_table)
        ours_id = (ours.id or b"").hex()
        where = game.where if game.where == ours_id else f"{game.where} ({ours_id})"
        if state & flags.REMOVED:
            remarks.skipped["removed here; `tableside history --restore` puts one back"].append(where)
        elif state & flags.REOPENED:
            remarks.skipped["still being played here"].append(game.where)
        elif game in matcher.edits:
            remarks.skipped["taken for an edit of a game here, which stays as it is"].append(where)
        elif matcher.differs(game, ours):
            differing[game] = ours
            remarks.skipped["the copy here differs, and stays as it is"].append(where)
        else:
            remarks.skipped["already here"].append("")
            if not (game.id or game.minutes % A_DAY) and set(game.result.totals) == {None}:
                remarks.notes[_ONLY_PLACES].append(game.where)
    edits = {game: matcher.edits[game] for game in games if game in matcher.edits}
    for game, ours in [*edits.items(), *list(differing.items())[:_MOST_LISTED]]:
        remarks.details.append(f"  {difference(saves, people, game, ours)}")
    remarks.details += _HOW_TO_CORRECT * bool(remarks.details)
    if edits:
        labels = shlex.join(game.label for game in edits)
        remarks.details.append(f"If they are different games, import again with --as-new {labels}")
    new = [game for game in games if game not in copies]
    for game in new:
        if people.by_seat(game).count(b"") > game.names.count(None):
            remarks.notes["Someone has two seats, so the worse is a guest's"].append(game.where)
    return new


def _report(saves: Saves, new: list[Played], newcomers: list[str], remarks: Remarks, is_dry: bool) -> list[str]:
    added, skipped = ("Would add", "Would skip") if is_dry else ("Added", "Skipped")
    days = sorted(saves.module("keeper.clock").to_text(it)[:10] for it in {game.minutes for game in new} - {0})
    period = "" if not days else f" of {days[0]}" if days[0] == days[-1] else f" from {days[0]} to {days[-1]}"
    titles = [saves.title_of(game.result.details) for game in new]
    lines = [f"{added} {len(new):,} game{'s' * (len(new) != 1)}{period}" + _listed(titles)]
    if undated := sum(not game.minutes for game in new):
        lines.append(f"With no date: {undated:,}. `tableside history --date` dates one")
    if newcomers:
        lines.append("New people, not in the roster until `tableside names --add`" + _listed(newcomers, 100))
    lines += [note + _listed(wheres) for note, wheres in remarks.notes.items()]
    lines += [f"{skipped} {len(wheres):,}, {why}{_listed(wheres)}" for why, wheres in remarks.skipped.items()]
    return lines + remarks.details + ["Nothing was changed"] * is_dry


def _listed(items: list[str], most: int = _MOST_LISTED) -> str:
    """Each once, with how often it comes."""
    counts = Counter("".join(filter(str.isprintable, item)) for item in items if item)
    shown = [item if count == 1 else f"{item} ({count:,})" for item, count in list(counts.items())[:most]]
    return ": " * bool(shown) + ", ".join(shown) + f" and {len(counts) - most:,} more" * (len(counts) > most)
