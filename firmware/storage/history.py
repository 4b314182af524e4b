"""Finished games, in numbered files of twenty. A game is a line: its id in hex, then a JSON list."""

import json
import os
from binascii import hexlify

from micropython import const

from . import files

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from .files import Notify

KEPT = 500

_FOLDER = const("/data/history")
_GAMES_A_PAGE = const(20)  # With ordinary names, one flash block.
_ID_DIGITS = const(8)
_GAME_KEYS = ("date", "game", "round", "condition", "pivot", "number", "placing")
_PLAYER_KEYS = ("name", "rounds", "total", "place")


class History:
    """Games come out in the public JSON shape, with a `date`. Make a new one to see what was filed since."""

    def __init__(self, notify: "Notify") -> None:
        self._notify = notify
        self._open(_FOLDER)
        if self._is_newer:
            self._open(f"{_FOLDER}-v{files.VERSION}")

    def __len__(self) -> int:
        return (len(self._pages) - 1) * _GAMES_A_PAGE + len(self._last) if self._pages else 0

    def games(self, first: int = 0, step: int = 1) -> "Iterator[dict[str, Any]]":
        """From the game at `first`, where 0 is the oldest, forwards or with a `step` of -1 backwards."""
        page, lines = None, self._last
        for at in range(first, len(self) if step > 0 else -1, step):
            if page != at // _GAMES_A_PAGE:
                page = at // _GAMES_A_PAGE
                lines = self._last if page == len(self._pages) - 1 else self._read(self._pages[page])
            if at % _GAMES_A_PAGE < len(lines):
                yield _unpack(lines[at % _GAMES_A_PAGE])

    def file(self, game_id: bytes, summary: "dict[str, Any] | None", seconds: int | None) -> None:
        """Add a game that ended at `seconds`, or correct it, or with no `summary` take it out again.

        Undo goes back through the games in order, so the one in question is the last or next to it.
        """
        key = hexlify(game_id)
        for page in self._pages[-1:] + (self._pages[-2:-1] if len(self._last) == 1 else []):
            lines = self._last if page == self._pages[-1] else self._read(page)
            for at, line in enumerate(lines):
                if line.startswith(key):
                    if summary:
                        self._correct(page, lines, at, key + _pack(_amended(_unpack(line), summary)))
                    elif line is self._last[-1]:
                        self._write(page, lines[:-1])
                    return
        if summary:
            self._append(key + _pack(dict(summary, date=_date(seconds))))

    def _open(self, folder: str) -> None:
        self._folder, self._is_newer = folder, False
        names = os.listdir(folder) if files.exists(folder) else []
        self._pages = sorted([int(name) for name in names if name.isdigit()])
        self._last: list[bytes] = []
        while self._pages and not self._is_newer:
            self._last = self._read(self._pages[-1])
            if self._last:
                break
            self._pages.pop()

    def _correct(self, page: int, lines: list[bytes], at: int, line: bytes) -> None:
        if _unpack(line) != _unpack(lines[at]):
            self._write(page, lines[:at] + [line] + lines[at + 1 :])

    def _append(self, line: bytes) -> None:
        if 0 < len(self._last) < _GAMES_A_PAGE:
            self._write(self._pages[-1], self._last + [line])
            return
        for page in self._pages[: -(KEPT // _GAMES_A_PAGE)]:
            os.remove(f"{self._folder}/{page}")
        self._write(self._pages[-1] + 1 if self._pages else 0, [line])
        if len(self) > KEPT:
            self._notify("History is full", f"It keeps {KEPT} games, and is dropping the oldest. Export to keep them.")

    def _write(self, page: int, lines: list[bytes]) -> None:
        path = f"{self._folder}/{page}"
        if lines:
            files.write(path, files.seal(page, b"\n".join(lines)))
        else:
            os.remove(path)
        self._open(self._folder)

    def _read(self, page: int) -> list[bytes]:
        path = f"{self._folder}/{page}"
        try:
            data = files.read(path)
            return files.unseal(data)[1].split(b"\n") if data is not None else []
        except files.TooNew:
            self._is_newer = True
        except files.Damaged as error:
            from .damage import give_up_games

            give_up_games(self._notify, path, error, _GAMES_A_PAGE)
        return []


def _pack(game: "dict[str, Any]") -> bytes:
    players = [[player[key] for key in _PLAYER_KEYS] for player in game["players"]]
    return json.dumps([game.get(key) for key in _GAME_KEYS] + players, separators=(",", ":")).encode()


def _unpack(line: bytes) -> "dict[str, Any]":
    values = json.loads(line[_ID_DIGITS:])
    game = dict(zip(_GAME_KEYS, values))
    game["finished"] = True
    game["players"] = [dict(zip(_PLAYER_KEYS, player)) for player in values[len(_GAME_KEYS) :]]
    return game


def _amended(old: "dict[str, Any]", summary: "dict[str, Any]") -> "dict[str, Any]":
    """A game keeps its date and its names: the seats may by now be set for the next. Only a blank is filled in."""
    names = [player["name"] for player in old["players"]]
    players = []
    for seat, player in enumerate(summary["players"]):
        is_blank = names[seat] == f"P{seat + 1}" and player["name"] not in names
        players.append(player if is_blank else dict(player, name=names[seat]))
    return dict(summary, date=old["date"], players=players)


def _date(seconds: int | None) -> str | None:
    """Good until 2100, the next year that skips its leap day."""
    if seconds is None:
        return None
    day, minute = divmod(seconds // 60, 1440)
    day += 731  # Since 1968, so that every four years begin with the leap year.
    year, day = 1968 + 4 * (day // 1461), day % 1461
    month = 1
    while True:
        length = (31, 28 + (year % 4 == 0), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)[month - 1]
        if day < length:
            return f"{year}-{month:02d}-{day + 1:02d} {minute // 60:02d}:{minute % 60:02d}"
        day -= length
        year, month = year + month // 12, month % 12 + 1
