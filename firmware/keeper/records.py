"""A game's summary as the history keeps it, and back."""

import json
import struct

from engine.result import POINTS, Result, marks_of

from ..storage.history import BY_PLACE, HEAD, HIGHEST_WINS, REOPENED, Record, game_key

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

# Every past game has these keys. They are stored only when they are not null.
_ALWAYS_EXPORTED = ("round", "condition", "pivot", "number", "placing")


class Pieces:
    """The JSON that follows a record in its file: the game's details, and then each player.

    A player's is made anew each time that it is needed, as the heap may not hold a long game's all at once.
    """

    def __init__(self, details: "dict[str, Any]", players: "Iterable[dict[str, Any]]") -> None:
        self._details, self._players = _json(details), players

    def __iter__(self) -> "Iterator[bytes]":
        yield self._details
        for player in self._players:
            rounds, total, marks = player.get("rounds") or [], player.get("total"), marks_of(player)
            yield _json([rounds, total, marks] if marks else [rounds, total])


def to_record(game_id: bytes, code: int, line_up: list[int], summary: "dict[str, Any]") -> tuple[Record, Pieces]:
    """The record is still without its date and evening."""
    standing, has_rounds = [], False
    for player in summary["players"]:
        standing.append({"total": player.get("total"), "place": player.get("place")})
        has_rounds = has_rounds or bool(player.get("rounds"))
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
    return Record(head, tuple(players)), Pieces(details, summary["players"])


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
