"""How many are playing: as last time, and 2 at first. A game's subclass says what `next` does.

less: one fewer    more: one more
"""

from engine.seats import FEWEST_SEATS, MOST_SEATS

from ..ui.canvas import CENTRED, TOP, Canvas
from ..ui.fonts import BOLD
from ..ui.large_font import LARGE
from ..ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..table import Table


class Players(Screen):
    labels = ("-", "+", "", "Start")
    label_gap = (13, 43)

    def __init__(self, table: "Table", seats: int = 0) -> None:
        super().__init__(table)
        self.seats = seats or table.settings.get("seats", FEWEST_SEATS)

    def state(self) -> "list[Any]":
        return [self.seats]

    def less(self) -> None:
        self.digit(self.seats - 1)

    def more(self) -> None:
        self.digit(self.seats + 1)

    def digit(self, digit: int) -> None:
        if FEWEST_SEATS <= digit <= MOST_SEATS:
            self.seats = digit

    def remember(self) -> int:
        """The number chosen, which the next game starts from."""
        self.table.settings.set("seats", self.seats)
        return self.seats

    def draw(self, canvas: Canvas) -> None:
        canvas.digits(str(self.seats), 14, TOP, LARGE)
        canvas.text(f"{self.seats} players", 88, TOP + 26, BOLD, CENTRED)
        for seat in range(MOST_SEATS):
            shape, x = canvas.pill if seat < self.seats else canvas.outline, 54 + seat * 18
            shape(x + 3, TOP + 4, 8, 8)
            shape(x, TOP + 13, 14, 9)
