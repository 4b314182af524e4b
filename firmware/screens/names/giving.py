"""Giving a seat's scores to someone else, in the game on the table or in a past one.

less: up    more: down    next: choose
"""

from ...ui.fitting import shorten
from ...ui.fonts import DOWN, UP
from ...ui.lists import ListScreen
from ...ui.screen import NOTHING, Leave
from .new_name import new_name_row
from .picking import NAME_WIDTH, PersonList

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...storage.people import Person
    from ...table import Table
    from ...ui.lists import Row
    from ...ui.screen import Go


class WhoseScores(ListScreen):
    """A past game is given by its id and its players' `names`."""

    counts_on = NOTHING
    resumes = False

    def __init__(self, table: "Table", game_id: str = "", names: list[str] | None = None) -> None:
        super().__init__(table)
        self._game_id = game_id or table.game_id
        self._tags = shorten(names or table.roster.names(table.line_up.playing())[1], NAME_WIDTH)

    def header(self) -> tuple[str, str]:
        return "Whose scores?", ""

    def rows(self) -> "list[Row]":
        return [self._row(seat, tag) for seat, tag in enumerate(self._tags)]

    def _row(self, seat: int, tag: str) -> "Row":
        return tag, f"seat {seat + 1}", lambda: _ToWhom(self.table, self._game_id, seat, tag)


class _ToWhom(PersonList):
    labels = (UP, DOWN, "", "Give")
    resumes = False

    def __init__(self, table: "Table", game_id: str, seat: int, tag: str) -> None:
        super().__init__(table)
        self._game_id, self._seat, self._tag = game_id, seat, shorten([tag], NAME_WIDTH // 2)[0]

    def header(self) -> tuple[str, str]:
        return f"{self._tag}'s scores go to", ""

    def last_rows(self) -> "list[Row]":
        return [("A guest", "", lambda: self.choose(None)), new_name_row(self.table, None, self.choose)]

    def choose(self, person: "Person | None") -> "Go":
        table, number = self.table, person.number if person else 0
        try:
            if self._game_id == table.game_id:
                table.line_up.give_seat(self._seat, number)
            else:
                table.past().to_change(self._game_id).give_seat(self._seat, number)
        except (OSError, ValueError):
            self.table.notify("Not changed", "The history could not be written. The flash may be full.")
            return None
        self.table.say(f"SEAT {self._seat + 1} NOW BELONGS TO", person.screen_name if person else "a guest")
        return Leave(2)
