"""Typing a name, for a seat or just for the roster.

less, more: along the letters    action: done    next: the highlighted letter
"""

from ...keeper.roster import Roster
from ...ui.screen import BACK, Leave
from ...ui.speller import Speller

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...table import Table
    from ...ui.screen import Go


class NewName(Speller):
    def __init__(self, table: "Table", seat: int | None, cursor: int = 0, typed: str = "") -> None:
        super().__init__(table, cursor, typed)
        self._seat = seat

    def state(self) -> "list[Any]":
        return [self._seat] + super().state()

    def header(self) -> tuple[str, str]:
        return "New name", "" if self._seat is None else f"Seat {self._seat + 1}"

    def finish(self) -> "Go":
        try:
            if self._seat is None:
                Roster(self.table.keeper).add(self.spelled())
                return BACK
            Roster(self.table.keeper).seat(self._seat, self.spelled())
        except ValueError as error:
            self.table.notify("Not added", str(error))
            return None
        return Leave(2)
