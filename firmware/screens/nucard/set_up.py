"""Starting a match. Every choice is remembered for the next.

SetUp      less: one player fewer    more: one more    next: the options
Options    less: up    more: down    next: start, or change the option
"""

from ...ui.fonts import DOWN, RIGHT, UP
from ...ui.lists import ListScreen, opens, setting_row
from ...ui.screen import screen_class
from ..players import Players
from .choices import PLACING, SPARES, TYPED, chosen_length, start

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...table import Table
    from ...ui.lists import Row
    from ...ui.screen import Go


class SetUp(Players):
    labels = ("-", "+", "", "Next")

    def header(self) -> tuple[str, str]:
        return "NUCARD", ""

    def next(self) -> "Go":
        return Options(self.table, self.remember())


class Options(ListScreen):
    def __init__(self, table: "Table", seats: int, cursor: int = 0) -> None:
        super().__init__(table, cursor)
        self._seats = seats

    @property
    def labels(self) -> tuple[str, str, str, str]:  # type: ignore[override]
        return UP, DOWN, "", "Change" if self.cursor else "Start"

    def state(self) -> "list[Any]":
        return [self._seats, self.cursor]

    def header(self) -> tuple[str, str]:
        return "NUCARD", f"{self._seats} players"

    def rows(self) -> "list[Row]":
        table = self.table
        rows: list[Row] = [
            ("Start the game", RIGHT, self._start),
            setting_row(table, TYPED),
            opens(table, "Length", "nucard.own_number.Length", str(chosen_length(table))),
        ]
        if self._seats > 2:
            rows.append(setting_row(table, PLACING))
        return rows + [setting_row(table, SPARES)]

    def _start(self) -> "Go":
        if self.table.settings[TYPED]:
            return screen_class("nucard.own_number.TypeNumber")(self.table, self._seats)  # type: ignore[no-any-return]
        start(self.table, self._seats)
        return None
