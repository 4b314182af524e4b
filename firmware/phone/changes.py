"""What a phone may change. Each goes through the table, as a press does.

A request names the outcome that it wants, so two people who ask for the same thing at once get it once.
FieldError means that a request is malformed, and any other ValueError that the game does not allow it.
"""

from micropython import const

from engine.errors import FieldError
from engine.events import Field
from engine.seats import MOST_SEATS

from ..games import TABLE_GAMES, declared_by, folder_of, title_of
from ..parts import load
from ..ui.undoing import undo

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..table import Table

_REMEMBERED = const(32)
_LONGEST_ID = const(40)
_SEAT = Field("seat", 0, MOST_SEATS - 1)
_REVISION = Field("revision", 0, 1_000_000_000)


class Changes:
    def __init__(self, table: "Table") -> None:
        self._table = table
        self._made: list[tuple[str, str | None]] = []
        self._games = {name: code for code, _, _ in TABLE_GAMES for name in declared_by(code, "REQUESTS", ())}
        self.names = ["name", "undo"] + list(self._games)

    def make(self, change: str, body: "dict[str, Any]") -> str | None:
        """Return what was undone, if anything. A request whose `id` was seen lately does nothing more."""
        request = body.get("id")
        if type(request) is not str or not 0 < len(request) <= _LONGEST_ID:
            raise FieldError(f"id must be text of 1 to {_LONGEST_ID} characters, new for each change")
        for made, said in self._made:
            if made == request:
                return said
        undone = None
        if change == "undo":
            undone = self._undo(body)
        elif change == "name":
            self._name(body)
        else:
            self._ask_the_game(change, body)
        self._made = self._made[1 - _REMEMBERED :] + [(request, undone)]
        return undone

    def _ask_the_game(self, change: str, body: "dict[str, Any]") -> None:
        game, code = self._table.game, self._games[change]
        if not game or game.code != code:
            raise ValueError(f"no {title_of(code)} game is being played")
        event = getattr(load(f"engine.{folder_of(code)}.requests"), change)(game.match, body)
        if event:
            self._table.apply(event)

    def _name(self, body: "dict[str, Any]") -> None:
        from ..keeper.roster import Roster

        if type(body.get("name", 0)) not in (str, type(None)):
            raise FieldError("name must be text, or null for none")
        Roster(self._table.keeper).seat(_SEAT.encode(body.get("seat")), body["name"])

    def _undo(self, body: "dict[str, Any]") -> str:
        if _REVISION.encode(body.get("revision")) != self._table.keeper.revision:
            raise ValueError("the game has just changed; look again before undoing")
        undone = undo(self._table)
        if not undone:
            raise ValueError("there is nothing to undo")
        return undone
