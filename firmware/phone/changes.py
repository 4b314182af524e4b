"""What a phone may change. Each goes through the table, as a press does.

A request names the outcome that it wants, so two people who ask for the same thing at once get it once.
TypeError means that a request is malformed, and ValueError that the game does not allow it.
"""

# Constants only, so the build drops this import, and phones do not load Number Chain.
from ..screens.number_chain.game import CORRECT, ENTER_PENALTY, FLIP, SET_PIVOT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..table import Table

CHANGES = ("flip", "pivot", "penalty", "name", "undo")

_REMEMBERED = 32
_LONGEST_ID = 40
_PIVOTS = "0123456789?"  # The engine's, which importing would load.


def whole_number(body: "dict[str, Any]", key: str, lowest: int, highest: int) -> int:
    value = body.get(key)
    if type(value) is not int or not lowest <= value <= highest:
        raise TypeError(f"{key} must be a whole number from {lowest} to {highest}")
    return value


def _one_of(body: "dict[str, Any]", key: str, options: "Any") -> str:
    if body.get(key) not in options:
        raise TypeError(f"{key} must be one of {', '.join(options)}")
    return str(body[key])


class Changes:
    def __init__(self, table: "Table") -> None:
        self._table = table
        self._made: list[tuple[str, str | None]] = []

    def make(self, change: str, body: "dict[str, Any]") -> str | None:
        """Return what was undone, if anything. A request whose `id` was seen lately does nothing more."""
        request = body.get("id")
        if type(request) is not str or not 0 < len(request) <= _LONGEST_ID:
            raise TypeError(f"id must be text of 1 to {_LONGEST_ID} characters, new for each change")
        for made, said in self._made:
            if made == request:
                return said
        undone: str | None = getattr(self, "do_" + change)(body)
        self._made = self._made[1 - _REMEMBERED :] + [(request, undone)]
        return undone

    def do_flip(self, body: "dict[str, Any]") -> None:
        if _one_of(body, "to", ("pivot", "relay")) != self._match().condition:
            self._apply(FLIP)

    def do_pivot(self, body: "dict[str, Any]") -> None:
        pivots = tuple(_PIVOTS)
        pivot = _one_of(body, "pivot", pivots)
        if pivot != self._match().pivot:
            self._apply(SET_PIVOT, pivots.index(pivot))

    def do_penalty(self, body: "dict[str, Any]") -> None:
        round, seat = whole_number(body, "round", 1, 3), whole_number(body, "seat", 0, 3)
        hand = (whole_number(body, "cards", 0, 99), whole_number(body, "wilds", 0, 99))
        match = self._match()
        if round != match.round:
            raise ValueError(f"this is round {match.round}; correct earlier rounds on the device")
        entered = match.hand(round, seat)
        if not entered:
            self._apply(ENTER_PENALTY, seat, *hand)
        elif entered != hand:
            self._apply(CORRECT, round, seat, *hand)

    def do_name(self, body: "dict[str, Any]") -> None:
        from ..names.roster import Roster

        if type(body.get("name", 0)) not in (str, type(None)):
            raise TypeError("name must be text, or null for none")
        Roster(self._table).seat(whole_number(body, "seat", 0, 3), body["name"])

    def do_undo(self, body: "dict[str, Any]") -> str:
        if whole_number(body, "revision", 0, 1_000_000_000) != self._table.revision:
            raise ValueError("the game has just changed; look again before undoing")
        undone = self._table.undo()
        if not undone:
            raise ValueError("there is nothing to undo")
        return undone

    def _match(self) -> "Any":
        if self._table.summary()["game"] != "number-chain":
            raise ValueError("no Number Chain game is being played")
        return self._table.game.match

    def _apply(self, *event: int) -> None:
        self._table.apply(bytes(event))
