"""Opening what earlier releases stored. Format version 1 knew four chairs and some names.

Each step leaves whole files and can be repeated, so the power may go at any moment. A full flash only puts the
rest off to the next start. The journal's chapters are upgraded as they are read, and saved when they next change.
"""

import json
from binascii import crc32

from micropython import const

from engine.result import Result
from engine.seats import MOST_SEATS

from .history.filing import file_game, to_record
from .history.past import line_up_of
from .keeper.clock import to_minutes
from .keeper.kept import KEEPERS, START
from .keeper.roster import numbered
from .keeper.seating import SEATED, Seating
from .keeper.spelling import key_of, nearest
from .storage import files
from .storage import history as history_writing
from .storage.history import History
from .storage.people import Person

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from .keeper.keeper import Keeper
    from .storage.chapters import Chapter
    from .storage.history import Record

_PRACTICE = const(3)
_GAME_KEYS = ("date", "game", "round", "condition", "pivot", "number", "placing")
_PLAYER_KEYS = ("name", "rounds", "total", "place")
_UNITS = {"add the digits": "sum", "count the cards": "cards", "play on": "cards"}
# Where the screens that older bookmarks name are now: by module, or by class.
_MOVED = {
    "buttons": "help",
    "guides": "home",
    "join": "phones",
    "names": "names.seating",
    "new_name": "names.new_name",
    "nucard.adding": "nucard.scoring",
    "nucard.counting": "nucard.scoring",
    "nucard.draws": "nucard.bearer",
    "nucard.own_number": "nucard.set_up",
    "nucard.play.number": "nucard.play",
    "nucard.play.tender": "nucard.play",
    "nucard.notes": "nucard.play",
    "nucard.tender": "nucard.play",
    "number_chain.correct": "number_chain.penalties",
    "nucard.standings": "nucard.places",
    "nucard.which_number": "nucard.referee",
    "number_chain.results.Final": "sheet",
    "number_chain.sheet": "sheet",
    "number_chain.sheet.Result": "number_chain.results",
    "score_pad.final": "sheet",
    "score_pad.limit.Choose": "score_pad.set_up",
    "score_pad.own_game": "score_pad.set_up",
    "score_pad.play.entry": "score_pad.entry",
    "score_pad.play.totals": "score_pad.totals",
}


def upgrade_marks(marks: "list[Any]") -> "list[Any]":
    """A bookmark's screens, under the names that they have now."""
    upgraded = []
    for name, state in marks:
        module, _, kind = name.rpartition(".")
        upgraded.append([f"{_MOVED.get(name) or _MOVED.get(module, module)}.{kind}", state])
    return upgraded


def upgrade(keeper: "Keeper") -> None:
    """Upgrade the names, the seating and the history. The old setting `seating` goes last: it marks work to do."""
    settings, journal, history = keeper.settings, keeper.journal, History(keeper.news.notify)
    pages = [page for page in history.pages() if history.frame(page)[0] == 1]
    if not (pages or settings.get("seating") or settings.get("roster")):
        return
    people = _People(keeper)
    for name in settings.get("roster", []):
        people.number_of(name, is_removed=False)
    for page in pages:
        for _ in _old_records(history, page, people):
            pass
    keeper.upgraded_people = keeper.people.version
    if settings.get("old-seating") is None:
        settings.set("old-seating", [people.number_of(name) for name in settings.get("seating", [])][:MOST_SEATS])
    settings.set("seating", settings.get("seating", []) or [None])
    journal.replay()
    try:
        keeper.people.save()
        settings.save()
        for page in pages:
            new = dict(_old_records(history, page, people))
            if new:
                history_writing.write(history, page, sorted(new, key=lambda record: record.start), new)
        if journal.file.version == 1:  # Version 1 could leave its game out of step with the history.
            file_game(history, journal, False, 0, 0)
        if not journal.file.payload and any(settings.get("old-seating")):
            journal.apply(Seating(settings.get("old-seating"), []).as_event(SEATED))
            journal.save()
        settings.set("roster", None)
        settings.set("seating", None)
        settings.save()
    except OSError:
        keeper.news.notify("Flash is full", "Older games are kept, but show only once there is room to upgrade them.")


def upgrade_chapter(keeper: "Keeper", chapter: "Chapter", done: int) -> None:
    """`done` is how many of its events have happened if it is the open chapter, and otherwise -1.

    Version 1 showed a game under the names in the chairs, except that a filed game kept those that it ended with.
    """
    people, events = _People(keeper), chapter.events
    now = keeper.settings.get("old-seating", []) if done >= 0 else keeper.journal.seating.chairs
    seatings = [at for at, event in enumerate(events) if event[0] == KEEPERS]
    last_done = max([at for at in seatings if at < done] + [-1])
    chairs = people.in_event(events[seatings[0]], 0) if seatings and (done < 0 or last_done >= 0) else now
    filed: list[int] = []

    def upgraded(opening: bytes) -> bytes:
        filed[:] = _filed_line_up(keeper, opening[1:5], people) if opening and opening[0] != _PRACTICE else []
        seating = Seating([], []) if opening[:1] == bytes((_PRACTICE,)) else Seating(chairs, filed or chairs)
        return files.join([seating.pack()])[1:] + opening

    chapter.opening = upgraded(chapter.opening) if chapter.opening or seatings else b""
    for at, event in enumerate(events):
        if event[0] == START:
            events[at] = event[:1] + upgraded(event[1:])
        elif event[0] == KEEPERS:
            chairs = now if at == last_done else people.in_event(event, 1)
            person = people.in_event(event, 1)[event[1]]
            events[at] = Seating(chairs, filed or chairs).as_event(SEATED, person, event[1])
    chapter.version = files.VERSION


class _People:
    """Version 1 knew someone by their name's very bytes, so the names that it kept apart stay apart."""

    def __init__(self, keeper: "Keeper") -> None:
        self._people = keeper.people
        self._numbers: dict[int, int] = {}
        self._screen_names = set()
        self._last = 0
        for person in keeper.people:
            self._numbers[person.old_key] = self._last = person.number
            self._screen_names.add(crc32(person.screen_name.lower().encode()) >> 2)

    def number_of(self, name: "Any", is_removed: bool = True) -> int:
        """Someone who is only in the history counts as removed."""
        if type(name) is not str or not name:
            return 0
        old_key = crc32(name.encode()) >> 2
        if old_key not in self._numbers:
            self._numbers[old_key] = self._last = self._last + 1
            shown = crc32(nearest(name).lower().encode()) >> 2
            screen_name = numbered(nearest(name), self._last, shown in self._screen_names)
            self._screen_names.add(shown)
            self._people.put(Person(self._last, name, screen_name, is_removed, key_of(name), old_key))
        return self._numbers[old_key]

    def in_seat(self, seat: int, name: str) -> int:
        is_guest = name == f"P{seat + 1}" and crc32(name.encode()) >> 2 not in self._numbers
        return 0 if is_guest else self.number_of(name)

    def in_event(self, event: bytes, is_after: int) -> list[int]:
        """The chairs before or after a change of seats."""
        keys = [int.from_bytes(event[at : at + 4], "big") >> 2 for at in range(2, len(event), 4)]
        return [key and self._numbers.get(key, 0) for key in keys[MOST_SEATS * is_after :][:MOST_SEATS]]


def _old_records(history: History, page: int, people: _People) -> "Iterator[tuple[Record, list[bytes]]]":
    """A line was a game's id in hex, and then a JSON list."""
    try:
        data = files.read(history.path(page))
        lines = files.unseal(data)[1].split(b"\n") if data is not None else []
        found = [_old_record(line, people) for line in lines]
    except (ValueError, TypeError, KeyError, IndexError, AttributeError, OverflowError, RuntimeError):
        history.give_up(page)
        return
    for at, (record, pieces) in enumerate(found):
        record.start = at
        yield record, pieces


def _old_record(line: bytes, people: _People) -> "tuple[Record, list[bytes]]":
    values = json.loads(line[8:])
    game: dict[str, Any] = dict(zip(_GAME_KEYS, values))
    game["finished"] = True
    game["players"] = [dict(zip(_PLAYER_KEYS, player)) for player in values[len(_GAME_KEYS) :]]
    if game["placing"] in _UNITS:
        game["unit"] = _UNITS[game["placing"]]
    line_up = [people.in_seat(seat, player["name"]) for seat, player in enumerate(game["players"])]
    record, pieces = to_record(bytes.fromhex(line[:8].decode()), 0, line_up, Result.from_summary(game))
    if game["date"]:
        year, month, day, hour, minute = map(int, game["date"].replace("-", " ").replace(":", " ").split())
        record.minutes = to_minutes(year, month, day) + 60 * hour + minute
    if not line_up or not all([0 <= place < 256 for place in list(record.players)[1::3]]):
        raise ValueError
    return record, pieces


def _filed_line_up(keeper: "Keeper", game_id: bytes, people: _People) -> list[int]:
    history = History(keeper.news.notify)
    for page in reversed(history.pages()):
        is_old = history.frame(page)[0] == 1
        for record in [old for old, _ in _old_records(history, page, people)] if is_old else history.records(page):
            if record.id == game_id:
                return line_up_of(record)
    return []
