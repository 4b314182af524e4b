"""Starting a match. Every choice is remembered for the next.

SetUp      less: one player fewer    more: one more    next: the options
Options    less: up    more: down    next: start, or change the option
"""

from engine.nucard.match import ADD_DIGITS, COUNT_CARDS, PLAY_ON, Match
from engine.nucard.number import USUAL_LENGTH, draw_number

from ...storage.settings import Setting
from ...ui.fonts import DOWN, RIGHT, UP
from ...ui.lists import ListScreen, opens, setting_row
from ...ui.screen import screen_class
from ..players import Players
from .game import Nucard
from .luck import fresh_chance

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...table import Table
    from ...ui.lists import Row
    from ...ui.screen import Go

LENGTH = "nucard-length"
_TYPED = Setting("nucard-typed", "Number", False, (False, "drawn for us"), (True, "typed in"))
_PLACING = Setting(
    "nucard-placing",
    "Places",
    COUNT_CARDS,
    (COUNT_CARDS, COUNT_CARDS),
    (ADD_DIGITS, ADD_DIGITS),
    (PLAY_ON, PLAY_ON),
)
_SPARES = Setting("nucard-spares", "Tender", False, (False, "no spare cards"), (True, "spares allowed"))


def chosen_length(table: "Table") -> int:
    return table.settings.get(LENGTH, USUAL_LENGTH)  # type: ignore[no-any-return]


def start(table: "Table", seats: int, typed_number: str = "") -> None:
    """Start a match with the chosen options. Without a number, the device draws one."""
    settings = table.settings
    number = typed_number or draw_number(fresh_chance(), chosen_length(table))
    placing = settings[_PLACING] if seats > 2 else COUNT_CARDS
    table.start(Nucard(Match(seats, number, placing, settings[_SPARES]), bool(typed_number)))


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
            setting_row(table, _TYPED),
            opens(table, "Length", "nucard.own_number.Length", str(chosen_length(table))),
        ]
        if self._seats > 2:
            rows.append(setting_row(table, _PLACING))
        return rows + [setting_row(table, _SPARES)]

    def ahead(self) -> tuple[str, ...]:
        if self.cursor:
            return super().ahead()
        return ("nucard.own_number.TypeNumber" if self.table.settings[_TYPED] else "nucard.bearer.Bearer",)

    def _start(self) -> "Go":
        if self.table.settings[_TYPED]:
            return screen_class("nucard.own_number.TypeNumber")(self.table, self._seats)  # type: ignore[no-any-return]
        start(self.table, self._seats)
        return None
