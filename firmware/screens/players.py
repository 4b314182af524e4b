"""How many are playing: as last time, and 2 at first. A game's subclass says what `next` does.

less: one fewer    more: one more    action: who is playing
"""

from micropython import const

from engine.seats import FEWEST_SEATS, MOST_SEATS

from ..keeper.keeper import names_of
from ..ui.canvas import CENTRED, TOP, Canvas
from ..ui.fonts import BOLD
from ..ui.large_font import LARGE
from ..ui.screen import Screen, screen_class
from ..ui.tags import shorten

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..table import Table
    from ..ui.screen import Go

_NAME_WIDTH = const(34)


class Players(Screen):
    labels = ("-", "+", "", "Start")
    label_gap = (13, 43)
    fewest_seats = FEWEST_SEATS
    most_seats = MOST_SEATS
    _names_for: object = None

    def __init__(self, table: "Table", seats: int = 0) -> None:
        super().__init__(table)
        self.seats = self._within_limits(seats or table.keeper.rematch_seats(self.most_seats))
        self._chosen = table.keeper.journal.seating
        scheme = table.controls.scheme
        if not (self.labels[2] or scheme.confirms or scheme.highlights):  # There, a third label would change the keys.
            self.labels = (self.labels[0], self.labels[1], "Who?", self.labels[3])

    def state(self) -> "list[Any]":
        return [self.seats]

    def less(self) -> None:
        self.digit(self.seats - 1)

    def more(self) -> None:
        self.digit(self.seats + 1)

    def digit(self, digit: int) -> None:
        if digit == self._within_limits(digit):
            self.seats = digit

    def action(self) -> "Go":
        return screen_class("names.who_plays.WhoPlays")(self.table, self.most_seats)  # type: ignore[no-any-return]

    def remember(self) -> int:
        """The number chosen, which the next game starts from."""
        self.table.settings.set("seats", self.seats)
        return self.seats

    def draw(self, canvas: Canvas) -> None:
        seating = self.table.keeper.journal.seating
        if seating is not self._chosen:
            self._chosen, self.seats = seating, self._within_limits(seating.chosen or self.seats)
        canvas.digits(str(self.seats), 28 + 2 * (self.seats > 9), TOP, LARGE, CENTRED)
        canvas.text(f"{self.seats} players", 94 if self.seats > 9 else 88, TOP + 26, BOLD, CENTRED)
        names = self._names()[: self.seats]
        if len(names) == self.seats:
            for seat, name in enumerate(names):
                canvas.text(name, 54 + seat % 2 * 39, TOP + 3 + seat // 2 * 11)
            return
        if self.most_seats > MOST_SEATS:
            for seat in range(self.most_seats):
                shape = canvas.pill if seat < self.seats else canvas.outline
                shape(66 + seat % 5 * 12, TOP + 3 + seat // 5 * 11, 8, 8)
            return
        for seat in range(self.most_seats):
            shape, x = canvas.pill if seat < self.seats else canvas.outline, 54 + seat * 18
            shape(x + 3, TOP + 4, 8, 8)
            shape(x, TOP + 13, 14, 9)

    def _names(self) -> list[str]:
        """Who would take the first four seats, or nothing if all are guests. It reads the flash only after a change."""
        keeper = self.table.keeper
        if self._names_for != keeper.revision:
            chairs = keeper.next_line_up()[0][:MOST_SEATS]
            self._names_for = keeper.revision
            self._tags = shorten(names_of(keeper.persons(chairs))[1], _NAME_WIDTH) if any(chairs) else []
        return self._tags

    def _within_limits(self, seats: int) -> int:
        return max(self.fewest_seats, min(self.most_seats, seats))
