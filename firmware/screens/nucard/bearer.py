"""Finding the card bearer, and the deal.

Bearer    less: up    more: down    next: choose
Deal      next: play
"""

from engine.nucard import pack  # The module itself, so that it stays loaded for the draw.
from engine.nucard.match import Match

from ...ui.canvas import CENTRED, TOP, Canvas
from ...ui.fonts import MEDIUM, TINY
from ...ui.lists import ListScreen
from ...ui.screen import Screen, screen_class
from .events import DEALT, DRAW_BEARER, PICK_BEARER
from .luck import fresh_chance
from .seats import SeatList

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...table import Table
    from ...ui.lists import Row
    from ...ui.screen import Go

_LAST_WAY = "nucard-bearer"


class Bearer(ListScreen):
    """It opens on the way that the table took last time."""

    row_height = 12

    def __init__(self, table: "Table", cursor: int | None = None) -> None:
        super().__init__(table, table.settings.get(_LAST_WAY, 0) if cursor is None else cursor)

    def state(self) -> "list[Any]":
        return [] if self.cursor == self.table.settings.get(_LAST_WAY, 0) else [self.cursor]

    def header(self) -> tuple[str, str]:
        return "Who is the bearer?", ""

    def rows(self) -> "list[Row]":
        return [
            ("Draw for us", "", self._draw),
            ("Enter the cards we drew", "", lambda: screen_class("nucard.draws.Draws")(self.table)),
            ("Pick a player", "", lambda: PickBearer(self.table)),
        ]

    def ahead(self) -> tuple[str, ...]:
        return ("nucard.draws.Draws",) if self.cursor == 1 else ()

    def next(self) -> "Go":
        self.table.settings.set(_LAST_WAY, self.cursor)
        return super().next()

    def _draw(self) -> None:
        """The draw is made on a copy: only an event may change the game."""
        table = self.table
        copy = Match(table.game.seats, table.game.match.number)
        drawn = copy.draw_bearer(fresh_chance())
        seat, card = [draw for draw in drawn if draw[0] == copy.bearer][-1]
        table.apply(bytes((DRAW_BEARER, seat, pack.CARDS.index(card))))
        table.say("THE LOWEST CARD", f"{table.tags(60)[seat]} drew {card}")


class PickBearer(SeatList):
    question = "Pick the bearer"
    event = PICK_BEARER


class Deal(Screen):
    labels = ("", "", "", "Play")

    def header(self) -> tuple[str, str]:
        return f"{self.table.tags(42)[self.table.game.match.bearer]} is the bearer", ""

    def ahead(self) -> tuple[str, ...]:
        return ("nucard.play.Play",)

    def next(self) -> None:
        self.table.apply(bytes((DEALT,)))

    def draw(self, canvas: Canvas) -> None:
        match, names = self.table.game.match, self.table.tags(42)
        bearer = names[match.bearer]
        canvas.lines(
            [bearer + " shuffles", names[match.cutter] + " cuts", bearer + " deals", bearer + " starts"], 0, 18
        )
        canvas.outline(83, TOP, 44, 37)
        canvas.digits(str(match.deal_size), 105, TOP + 3, MEDIUM, CENTRED)
        canvas.text("EACH, AND", 105, TOP + 23, TINY, CENTRED)
        canvas.text("1 FACE UP", 105, TOP + 29, TINY, CENTRED)
