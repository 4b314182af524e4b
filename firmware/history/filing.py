"""Games as the history keeps them, and bringing it into step with those that have ended or been corrected.

The journal saves each such game before the history gets it, and forgets it only afterwards. So a power cut or a
full flash in between loses nothing, and filing a game twice does no harm.
"""

import json
import struct

from micropython import const

from engine.result import POINTS, Result

from ..keeper.kept import UNFILED
from ..keeper.position import Position
from ..storage import history as history_writing
from ..storage.history import BY_PLACE, HEAD, HIGHEST_WINS, REMOVED, REOPENED, History, Record, game_key

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from ..keeper.keeper import Keeper

# Every past game has these keys. They are stored only when they are not null.
_ALWAYS_EXPORTED = ("round", "condition", "pivot", "number", "placing")
# A game that has just ended is almost always new, and a search of the whole history would hold up the buttons.
_RECENT_PAGES = const(3)
_NO_SPACE = const(28)


def to_record(game_id: bytes, code: int, line_up: list[int], result: Result) -> tuple[Record, list[bytes]]:
    """The record, still without its date and evening, and its JSON: the game's details, and then each player."""
    details = {key: value for key, value in result.details.items() if value is not None}
    for key in ("phase", "id", "date"):
        details.pop(key, None)
    if result.unit != POINTS:
        details["unit"] = result.unit
    flags = REOPENED * (not result.finished) | HIGHEST_WINS * result.highest_wins | BY_PLACE * (not any(result.rounds))
    players: list[int] = []
    pieces = [_json(details)]
    for seat, total in enumerate(result.totals):
        players += [line_up[seat], result.places[seat] or 0, int(total or 0)]
        pieces.append(_json([result.rounds[seat], total] + [result.marks[seat]] * bool(result.marks[seat])))
    head = struct.pack(HEAD, 0, 0, game_id, 0, 0, code, game_key(details["game"]), flags)
    return Record(head, tuple(players)), pieces


def to_summary(record: Record, pieces: "Iterator[bytes]", names: list[str]) -> "dict[str, Any]":
    """The public JSON shape, with an `id` but no `date`."""
    details = {key: None for key in _ALWAYS_EXPORTED}  # noqa: C420 (MicroPython's `fromkeys` is optional)
    summary: dict[str, Any] = dict(details, id=record.id.hex(), finished=True, unit=POINTS)
    summary["highest_wins"] = bool(record.flags & HIGHEST_WINS)
    summary.update(json.loads(next(pieces)))
    summary["players"] = []
    for seat, piece in enumerate(pieces):
        rounds, total, *marks = json.loads(piece)
        player = {"name": names[seat], "rounds": list(rounds), "total": total}
        player["place"] = record.players[3 * seat + 1] or None
        player.update(*marks)
        summary["players"].append(player)
    if type(summary["game"]) is not str:
        raise TypeError
    return summary


def _json(value: "Any") -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()


def file_games(keeper: "Keeper") -> None:
    journal, history = keeper.journal, History(keeper.news.notify)
    if keeper.settings.get("seating"):  # upgrading.py leaves this set while it waits for room to finish.
        raise OSError(_NO_SPACE)
    while journal.unfiled:
        entry = journal.unfiled[0]
        game_id, has_just_ended, minutes, evening = struct.unpack_from(UNFILED, entry)
        position = Position(keeper.find_game)
        position.open(entry, struct.calcsize(UNFILED))
        file_game(history, position, has_just_ended, minutes, evening)
        journal.unfiled.pop(0)
        journal.is_unsaved = True
        journal.save()


def file_game(history: History, position: Position, has_just_ended: bool, minutes: int, evening: int) -> None:
    """Add the game to the history, or replace its record, which then keeps its place and its date.

    A game that was removed from the history stays removed, unless it has just ended again.
    """
    game = position.game
    if not game:
        return
    record, pieces = to_record(position.game_id, game.code, position.seating.line_up, game.result())
    record.minutes, record.evening = minutes, evening
    pages = history.pages()
    for page in reversed(pages[-_RECENT_PAGES:] if has_just_ended else pages):
        old = history.find(page, record.id)
        if old:
            record.page, record.minutes, record.evening = page, old.minutes, old.evening
            record.flags |= 0 if has_just_ended else old.flags & REMOVED
            history_writing.replace(history, record, pieces)
            return
    if has_just_ended or not record.flags & REOPENED:
        history_writing.append(history, record, pieces)
