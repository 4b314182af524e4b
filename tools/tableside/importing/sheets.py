"""A spreadsheet with a row for each player of each game, of which our own CSV is one. Faults raise ValueError."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from ..dates import A_DAY
from ..engine.seats import LARGEST_TABLE
from .cells import find_table, whole_number
from .kinds import OWN, Kind, Kinds, english, plain
from .name_columns import WHOLE, name_columns, name_in
from .played import LAST_PLACE, MOST_ROUNDS, MOST_TOTAL, Played, Remarks, places_by, unless_a_guest
from .written_dates import read_dates

# Each column's headings, the best first.
_HEADINGS = {
    "date": ("date", "datum", "day"),
    "game": ("game", "spel", "spiel"),
    "name": WHOLE,
    "total": ("total", "score", "points", "totaal", "punten", "summe", "punkte"),
    "place": ("place", "rank", "position", "plaats", "platz"),
    "match": ("match",),
    "table": ("table", "tafel", "tisch"),
}
_NUMBER = plain("nucard_number")
_ONLY_OURS = ("finished", "seat", _NUMBER, "notes")
_ROUND = re.compile(r"(?:round|ronde|runde|r)(\d{1,4})")
_ORDINAL = re.compile(r"[=T#]?(\d\d?) ?(?:st|nd|rd|th|e|=)?", re.IGNORECASE)
_GUESTS = ("guest", "gast", "-", "?")
_SUMS = ("total", "totals", "subtotal", "average", "totaal", "gemiddelde", "summe", "gesamt", "durchschnitt")
_TWO_TABLES = 6  # So many players in a row may have sat at more than one.


@dataclass
class Choices:
    """What the command line says. `wins` has whether the highest wins, by title or for "" by default."""

    games: list[str]
    wins: dict[str, bool]
    day_first: bool | None


@dataclass
class _Row:
    line: int
    cells: dict[str, str]
    kind: Kind
    rounds: list[int | None]
    total: int | None
    place: int | None


class Sheet:
    """`is_marked` says whether our export would put an apostrophe before a text."""

    def __init__(self, kinds: Kinds, choices: Choices, remarks: Remarks, is_marked: Callable[[str], bool]) -> None:
        self._kinds, self._choices, self._remarks, self._is_marked = kinds, choices, remarks, is_marked
        self._is_ours = False
        self._minutes = {"": 0}

    def read(self, text: str) -> list[Played]:
        table = find_table(text, _is_header)
        if not table:
            raise ValueError("no header was found: a spreadsheet needs columns date, game, name, and total or place")
        rows = list(self._rows(*table))
        dates = {row.cells["date"]: row.line for row in reversed(rows) if row.cells["date"]}
        self._minutes |= read_dates(dict(reversed(dates.items())), self._choices.day_first)
        games = [game for game in self._grouped(rows) if self._can_be_kept(game)]
        self._learn_who_wins(games)
        return [self._played(game) for game in games]

    def _rows(self, headings: list[str], table: Iterable[tuple[int, list[str]]]) -> Iterator[_Row]:
        self._is_ours = {"match", *_ONLY_OURS[:3]} <= set(headings)
        columns, names, rounds = self._columns(headings), name_columns(headings), _round_columns(headings)
        above = {"game": "" if "game" in columns else self._choices.games[0], "date": "", "match": "", "table": ""}
        kinds: dict[str, Kind] = {}
        for line, row in table:
            cells = {column: row[at] for column, at in columns.items()} | {"name": name_in(row, names)}
            if plain(cells["name"]) in _SUMS and not self._is_ours:
                self._remarks.skipped["rows that add up others"].append(f"line {line}")
                continue
            if not cells["name"]:
                if cells.get("game") and (cells.get("total") or cells.get("place")) and cells["date"]:
                    raise ValueError(f"line {line} has a score but no name; write Guest for someone without one")
                self._remarks.skipped["rows that name no player"].append(f"line {line}")
                continue
            above = cells = self._filled_in(cells, above, line)
            try:
                if cells["game"] not in kinds:
                    kinds[cells["game"]] = self._kind(cells["game"])
                scores = [None if at is None else _score(row[at]) for at in rounds]
                total, place = _score(cells.get("total", "")), _place(cells.get("place", ""))
            except ValueError as error:
                raise ValueError(f"line {line}: {error}") from None
            if total is None and set(scores) - {None} and not self._is_ours:
                total = sum(filter(None, scores))
            yield _Row(line, cells, kinds[cells["game"]], scores, total, place)

    def _columns(self, headings: list[str]) -> dict[str, int]:
        columns = {}
        for column, names in (_HEADINGS | {name: (name,) for name in _ONLY_OURS if self._is_ours}).items():
            for heading in [name for name in names if name in headings][:1]:
                if headings.count(heading) > 1:
                    raise ValueError(f"two columns are called {heading}; rename one")
                columns[column] = headings.index(heading)
        if "date" not in columns:
            raise ValueError("there is no date column; add one, even if it stays empty")
        if "game" not in columns and len(self._choices.games) != 1:
            raise ValueError("there is no game column; add one, or name the one game with --game")
        if "game" in columns and self._choices.games:
            self._remarks.notes["--game is not needed, since every game of a spreadsheet comes in"] = []
        return columns

    def _filled_in(self, cells: dict[str, str], above: dict[str, str], line: int) -> dict[str, str]:
        """People write what rows share only once, and merged cells are saved that way."""
        is_another_match = cells.get("match", "") not in ("", above["match"])
        if not cells["date"] and above["date"] and not (is_another_match and self._is_ours):
            cells["date"] = above["date"]
            self._remarks.notes["Rows with no date took the one above"].append(f"line {line}")
        cells["game"] = cells.get("game") or above["game"]
        goes_on = (cells["date"], plain(cells["game"])) == (above["date"], plain(above["game"]))
        return cells | {column: cells.get(column) or above[column] * goes_on for column in ("match", "table")}

    def _kind(self, cell: str) -> Kind:
        if not cell:
            raise ValueError("it names no game")
        try:
            return (self._kinds.named if self._is_ours else self._kinds.called)(self._text(cell))
        except ValueError as error:
            raise ValueError(f"{cell[:40]!r} cannot be a game's title ({error})") from None

    def _grouped(self, rows: list[_Row]) -> Iterable[list[_Row]]:
        """A match's number may start again each day. Without one, a game ends where a name repeats."""
        games: dict[object, list[_Row]] = defaultdict(list)
        run, last, names = 0, None, set[str]()
        for row in rows:
            minutes, name = self._minutes[row.cells["date"]], self._text(row.cells["name"]).casefold()
            table = row.kind.name, row.cells["table"].casefold()
            if row.cells["match"]:
                games[row.cells["match"].casefold(), minutes // A_DAY, table].append(row)
                continue
            if (minutes, table) != last or (name in names and name not in _GUESTS):
                run, last, names = run + 1, (minutes, table), set()
            names.add(name)
            games[run].append(row)
        return games.values()

    def _can_be_kept(self, rows: list[_Row]) -> bool:
        if rows[0].cells.get("finished", "yes").lower() in ("no", "false"):
            why = "not finished"
        elif len(rows) > LARGEST_TABLE:
            why = f"more than {LARGEST_TABLE} players; a `table` column tells the tables apart"
        elif all(row.total is None and row.place is None for row in rows):
            why = "no totals or places"
        else:
            return True
        self._remarks.skipped[why].append(f"line {rows[0].line}")
        return False

    def _learn_who_wins(self, games: list[list[_Row]]) -> None:
        """From --wins, or from those games that have both totals and places, if they all agree."""
        told = {english(title): highest for title, highest in self._choices.wins.items()}
        shown: dict[str, set[bool | None]] = defaultdict(set)
        for rows in games:
            shown[rows[0].kind.name].add(_shown_by(rows))
        kinds = {rows[0].kind.name: rows[0].kind for rows in games}
        for kind in kinds.values():
            ways = [*shown[kind.name] - {None}]
            guess = told.get("", ways[0] if len(ways) == 1 else None)
            known = guess if kind.highest_wins is None else kind.highest_wins
            kind.highest_wins = told.get(english(kind.title), told.get(plain(kind.name), known))
        for title in self._choices.wins:
            if title and not any(english(title) in (english(it.title), plain(it.name)) for it in kinds.values()):
                raise ValueError(f"it has no game called {title}, which --wins names")
        unplaced = {rows[0].kind.name for rows in games if not any(row.place for row in rows)}
        unknown = [it.title for it in kinds.values() if it.name in unplaced and it.highest_wins is None]
        if unknown and not self._is_ours:
            raise ValueError(
                f"does the highest or the lowest total win at {', '.join(unknown[:10])}? Add --wins highest or "
                f'--wins lowest, or for one game --wins "{unknown[0]}=highest"'
            )

    def _played(self, rows: list[_Row]) -> Played:
        if self._is_ours:
            rows.sort(key=lambda row: row.cells["seat"].zfill(2))
        kind, first = rows[0].kind, rows[0]
        if len(rows) >= _TWO_TABLES and not (first.cells["match"] or first.cells["table"]):
            doubt = f"Taken as one game of {_TWO_TABLES} or more; if it was several tables, it needs a `table` column"
            self._remarks.notes[doubt].append(f"line {first.line}")
        highest_wins = bool(_shown_by(rows) if kind.highest_wins is None else kind.highest_wins)
        count = max((at for row in rows for at, score in enumerate(row.rounds, 1) if score is not None), default=0)
        places = [row.place for row in rows] if self._is_ours else _places(rows, highest_wins)
        result = kind.result([row.rounds[:count] for row in rows], [row.total for row in rows], places, highest_wins)
        names = [unless_a_guest(self._text(row.cells["name"]), seat) for seat, row in enumerate(rows)]
        if not self._is_ours:
            names = [None if name and name.casefold() in _GUESTS else name for name in names]
        played = Played(f"line {first.line}", names, result, kind.code, self._minutes[first.cells["date"]])
        if self._is_ours:
            _read_our_notes(played, rows)
        return played

    def _text(self, cell: str) -> str:
        """Without an apostrophe that only keeps it text. One that is part of it, as in 't Hart, stays."""
        return cell[1:] if cell[0] == "'" and cell[1:] and self._is_marked(cell[1:]) else cell


def _is_header(headings: list[str]) -> bool:
    has_results = {*_HEADINGS["total"], *_HEADINGS["place"]} & {*headings} or any(map(_ROUND.fullmatch, headings))
    return bool(has_results and name_columns(headings))


def _round_columns(headings: list[str]) -> list[int | None]:
    columns = {int(found[1]): at for at, found in enumerate(map(_ROUND.fullmatch, headings)) if found}
    if max(columns, default=0) > MOST_ROUNDS + 1:  # Our CSV may have a column for the round that is open.
        raise ValueError(f"it has a round {max(columns)}, and a game may have {MOST_ROUNDS}")
    return [columns.get(round + 1) for round in range(max(columns, default=0))]


def _score(cell: str) -> int | None:
    score = whole_number(cell)
    if abs(score or 0) > MOST_TOTAL:
        raise ValueError(f"{cell} is beyond {MOST_TOTAL:,}, the largest score")
    return score


def _place(cell: str) -> int | None:
    found = _ORDINAL.fullmatch(cell)
    place = int(found[1]) if found else whole_number(cell)
    if place is not None and not 0 < place <= LAST_PLACE:
        raise ValueError(f"{cell} is not a place from 1 to {LAST_PLACE}")
    return place


def _shown_by(rows: list[_Row]) -> bool | None:
    """Whether the highest total won, if the places show that."""
    placed = [(row.place, row.total) for row in rows if row.place and row.total is not None]
    ways = {one[1] > other[1] for one in placed for other in placed if one[0] < other[0] and one[1] != other[1]}
    return ways.pop() if len(ways) == 1 else None


def _places(rows: list[_Row], highest_wins: bool) -> list[int]:
    """Those that are given stand. Anyone without one comes after those who have."""
    unplaced, given = [row for row in rows if not row.place], [row.place for row in rows if row.place]
    blank = [row for row in unplaced if row.total is None]
    if blank and not given:
        raise ValueError(f"line {blank[0].line} has neither a total nor a place, so the winner is not known")
    if unplaced and given and min(given) > 1:
        raise ValueError(f"line {unplaced[0].line} has no place, and nobody else in its game is first")
    ranks = [0 if blank else (row.total or 0) * (-1 if highest_wins else 1) for row in unplaced]
    later = iter(places_by(ranks))
    return [row.place or min(LAST_PLACE, max([len(given), *given]) + next(later)) for row in rows]


def _read_our_notes(played: Played, rows: list[_Row]) -> None:
    """The reverse of `notes_on`, in firmware/history/spreadsheet.py."""
    result = played.result
    for row, marks in zip(rows, result.marks, strict=True):
        notes = row.cells.get("notes", "").lower().split(", ")
        for note in notes:
            marks.update(_marks_in(note))
        played.is_ignored |= "ignored" in notes
        if "ended early" in notes:
            result.details["ended_early"] = True
    if number := rows[0].cells[_NUMBER].removeprefix("'")[:40]:
        result.details["number"] = number
    whole = [
        (row.total, sum(filter(None, row.rounds)))
        for row, marks in zip(rows, result.marks, strict=True)
        if row.total is not None and any(result.rounds) and "joined" not in marks
    ]
    starts = {total + scored for total, scored in whole}
    if len(starts) == 1 and any(total != scored for total, scored in whole) and 0 < max(starts) <= MOST_TOTAL:
        result.details.update(counts_down=True, limit=starts.pop())
        result.highest_wins = not result.highest_wins
    shown, may_differ = _shown_by(rows), played.game.startswith(f"{OWN}-") or "counts_down" in result.details
    if may_differ and shown is not None:  # A table may play its own game either way.
        result.highest_wins = shown


def _marks_in(note: str) -> dict[str, Any]:
    if found := re.fullmatch(r"team ([1-9]\d?)", note):
        return {"team": int(found[1]) - 1}
    if found := re.fullmatch(r"joined in round (\d{1,3})(?: on (-?\d{1,7}))?", note):
        return {"joined": int(found[1])} | ({"start": int(found[2])} if found[2] else {})
    if re.fullmatch(r"away for round [1-9]\d?( and [1-9]\d?){0,98}", note):
        return {"away": [int(round) for round in re.findall(r"\d+", note)]}
    return {"left": True} if note == "left" else {}
