"""Typing a name, for a seat or just for the roster. Each word gets a capital.

less, more: along the letters    action: done    next: the highlighted letter
"""

from micropython import const

from ...keeper.roster import Roster
from ...ui.screen import BACK, Leave
from ...ui.strip import Entry

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...table import Table
    from ...ui.screen import Go

_SPACE = const("_")
_KEYS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ" + _SPACE + "-"
_MOST_LETTERS = const(14)  # As many as the screen holds of the widest.


class NewName(Entry):
    hurries = False

    def __init__(self, table: "Table", seat: int | None, cursor: int = 0, typed: str = "") -> None:
        super().__init__(table, cursor, typed)
        self._seat = seat

    def state(self) -> "list[Any]":
        return [self._seat] + super().state()

    def header(self) -> tuple[str, str]:
        return "New name", "" if self._seat is None else f"Seat {self._seat + 1}"

    def wanted(self) -> str:
        return _KEYS if len(self.typed) < _MOST_LETTERS else ""

    def can_finish(self) -> bool:
        return bool(self._name().strip())

    def picture(self) -> str:
        return "(" + self._name().replace(" ", "~") + ("_)" if self.wanted() else ")")

    def prompt(self) -> str:
        return "_ is a space"

    def finish(self) -> "Go":
        try:
            if self._seat is None:
                Roster(self.table.keeper).add(self._name())
                return BACK
            Roster(self.table.keeper).seat(self._seat, self._name())
        except ValueError as error:
            self.table.notify("Not added", str(error))
            return None
        return Leave(2)

    def _name(self) -> str:
        name = ""
        for key in self.typed:
            name += " " if key == _SPACE else key if not name or name[-1] in " -" else key.lower()
        return name
