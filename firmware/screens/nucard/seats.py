"""A question whose answer is a player.

less: up    more: down    next: choose    digit: that seat
"""

from ...ui.lists import ListScreen
from ...ui.screen import TO_GAME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ui.lists import Row
    from ...ui.screen import Go


class SeatList(ListScreen):
    """Choosing a seat applies the `event` of that kind, with the seat as its argument."""

    question = ""
    event = 0

    def seats(self) -> list[int]:
        return self.table.game.match.playing()  # type: ignore[no-any-return]

    def choose(self, seat: int) -> "Go":
        self.table.apply(bytes((self.event, seat)))
        return TO_GAME

    def header(self) -> tuple[str, str]:
        return self.question, ""

    def rows(self) -> "list[Row]":
        names = self.table.tags(100)
        return [self._row(seat, names[seat]) for seat in self.seats()]

    def digit(self, digit: int) -> "Go":
        return self.choose(digit - 1) if digit - 1 in self.seats() else None

    def _row(self, seat: int, name: str) -> "Row":
        return name, "", lambda: self.choose(seat)
