"""Who sits where, and the roster.

Names, Seat, Remove    less: up    more: down    next: choose
"""

from micropython import const

from ...keeper.roster import MOST_NAMES, Roster
from ...keeper.spelling import nearest
from ...ui.fonts import DOWN, UP
from ...ui.lists import ListScreen
from ...ui.screen import BACK
from ...ui.tags import shorten
from .new_name import NewName

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...table import Table
    from ...ui.lists import Row
    from ...ui.screen import Go

_NAME_WIDTH = const(80)


class Names(ListScreen):
    def header(self) -> tuple[str, str]:
        return "Names", f"{len(Roster(self.table.keeper).names)} of {MOST_NAMES} known"

    def rows(self) -> "list[Row]":
        table = self.table
        rows = [self._row(seat, tag) for seat, tag in enumerate(table.tags(_NAME_WIDTH)[:4])]
        rows.append(_new_name(table, None))
        return rows + [("Remove a name", "", lambda: Remove(table))] if Roster(table.keeper).names else rows

    def _row(self, seat: int, tag: str) -> "Row":
        return f"Seat {seat + 1}", tag, lambda: Seat(self.table, seat)


class _RosterList(ListScreen):
    _names: list[str] | None = None

    def choose(self, name: str) -> "Go":
        raise NotImplementedError

    def rows(self) -> "list[Row]":
        names = Roster(self.table.keeper).names
        if names != self._names:  # Shortening two dozen names takes longer than a press may.
            self._names, self._tags = names, shorten([nearest(name) for name in names], _NAME_WIDTH)
        return [self._row(name, tag) for name, tag in zip(names, self._tags)]

    def _row(self, name: str, tag: str) -> "Row":
        seating = self.table.keeper.seating
        return tag, f"seat {seating.index(name) + 1}" if name in seating else "", lambda: self.choose(name)


class Seat(_RosterList):
    def __init__(self, table: "Table", seat: int, cursor: int = 0) -> None:
        super().__init__(table, cursor)
        self._seat = seat

    def state(self) -> "list[Any]":
        return [self._seat, self.cursor]

    def header(self) -> tuple[str, str]:
        return f"Who is in seat {self._seat + 1}?", ""

    def rows(self) -> "list[Row]":
        return super().rows() + [
            _new_name(self.table, self._seat),
            ("No name", f"P{self._seat + 1}", lambda: self.choose(None)),
        ]

    def choose(self, name: str | None) -> "Go":
        Roster(self.table.keeper).seat(self._seat, name)
        return BACK


class Remove(_RosterList):
    labels = (UP, DOWN, "", "Remove")

    def header(self) -> tuple[str, str]:
        return "Remove a name", ""

    def rows(self) -> "list[Row]":
        return super().rows() or [("No names", "", lambda: BACK)]

    def choose(self, name: str) -> "Go":
        Roster(self.table.keeper).remove(name)
        self.table.say("REMOVED", "Past games keep the name")
        return BACK


def _new_name(table: "Table", seat: int | None) -> "Row":
    def choose() -> "Go":
        if len(Roster(table.keeper).names) < MOST_NAMES:
            return NewName(table, seat)
        table.say("THE ROSTER IS FULL", "Remove a name first")
        return None

    return "New name", "", choose
