"""Typing a name, for a seat, for the roster, or in place of someone's old one.

less, more: along the letters    action: done    next: the highlighted letter
"""

from ...keeper.naming import Registrar
from ...ui.screen import BACK, Leave
from ...ui.speller import Speller
from .picking import take_chair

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
            person = Registrar(self.table.keeper).add(self.spelled())
            if self._seat is None:
                return BACK
            take_chair(self.table, self._seat, person, may_move=False)
        except ValueError as error:
            self.table.notify("Not added", str(error))
            return None
        return Leave(2)


class Rename(NewName):
    def __init__(self, table: "Table", number: int, is_for_the_screen: bool, cursor: int = 0, typed: str = "") -> None:
        super().__init__(table, None, cursor, typed)
        self._number, self._is_for_the_screen = number, is_for_the_screen

    def state(self) -> "list[Any]":
        return [self._number, self._is_for_the_screen, self.cursor, self.typed]

    def header(self) -> tuple[str, str]:
        return "Screen name" if self._is_for_the_screen else "Rename", ""

    def finish(self) -> "Go":
        registrar = Registrar(self.table.keeper)
        (person,) = self.table.keeper.people.get([self._number])
        try:
            if person:
                (registrar.set_screen_name if self._is_for_the_screen else registrar.rename)(person, self.spelled())
        except ValueError as error:
            self.table.notify("Not renamed", str(error))
            return None
        self.table.say("IN PAST GAMES TOO", self.spelled())
        return Leave(2)
