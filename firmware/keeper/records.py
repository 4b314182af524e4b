"""A game's summary as the history keeps it, and back."""

import json
import struct

from engine.result import POINTS, Result, marks_of

from ..storage.history import BY_PLACE, HEAD, HIGHEST_WINS, REOPENED, Record, game_key

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

# Every past game has these keys. They are stored only when they are not null.
_ALWAYS_EXPORTED = ("round", "condition", "pivot", "number", "placing")


def to_record(game_id: bytes, code: int, line_up: list[int], summary: "dict[str, Any]") -> tuple[Record, list[bytes]]:
    """The record, still without its date and evening, and the pieces of JSON that follow it in the file.

    The players are taken one at a time: the heap may not hold a long game's rounds both as lists and as JSON.
    """
    pieces, standing, has_rounds = [], [], False
    for player in summary["players"]:
        rounds, total, marks = player.get("rounds") or [], player.get("total"), marks_of(player)
        pieces.append(_json([rounds, total, marks] if marks else [rounds, total]))
        standing.append({"total": total, "place": player.get("place")})
        has_rounds = has_rounds or bool(rounds)
    result = Result.from_summary(dict(summary, players=standing))
    details = {key: value for key, value in result.details.items() if value is not None}
    for key in ("phase", "id", "date"):
        details.pop(key, None)
    if result.unit != POINTS:
        details["unit"] = result.unit
    flags = REOPENED * (not result.finished) | HIGHEST_WINS * result.highest_wins | BY_PLACE * (not has_rounds)
    players: list[int] = []
    for seat, total in enumerate(result.totals):
        players += [line_up[seat], result.places[seat] or 0, int(total or 0)]
    head = struct.pack(HEAD, 0, 0, game_id, 0, 0, code, game_key(summary["game"]), flags)
    return Record(head, tuple(players)), [_json(details)] + pieces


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
