"""The ways of finding the card bearer, and the deal.

Bearer    less: up    more: down    next: choose
Deal      next: play
"""

from micropython import const

from engine.nucard.events import DEALT, DRAW_BEARER, PICK_BEARER
from engine.nucard.match import Match

from ...ui.canvas import CENTRED, TOP, Canvas
from ...ui.fonts import MEDIUM, TINY
from ...ui.lists import ListScreen, opens
from ...ui.screen import Screen
from .game import NARROW_NAME, WIDE_NAME, match_at
from .luck import fresh_chance
from .seats import SeatList

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...table import Table
    from ...ui.lists import Row
    from ...ui.screen import Go

_LAST_WAY = const("nucard-bearer")


class Bearer(ListScreen):
    """It opens on the way that the table took last time."""

    row_height = 12
    tick_ms: int | None = 0
    _drawn: tuple[int, str] | None = None
    _drawn_among: list[int] | None = None

    def __init__(self, table: "Table", cursor: int | None = None) -> None:
        super().__init__(table, table.settings.get(_LAST_WAY, 0) if cursor is None else cursor)

    def state(self) -> "list[Any]":
        return [] if self.cursor == self.table.settings.get(_LAST_WAY, 0) else [self.cursor]

    def header(self) -> tuple[str, str]:
        return "Who is the bearer?", ""

    def rows(self) -> "list[Row]":
        return [
            ("Draw for us", "", self._draw),
            opens(self.table, "Enter the cards we drew", "nucard.draws.Draws"),
            ("Pick a player", "", lambda: PickBearer(self.table)),
        ]

    def next(self) -> "Go":
        self.table.settings.set(_LAST_WAY, self.cursor)
        return super().next()

    def tick(self) -> None:
        """Draw for bearer now, in case it is asked for: with ties, a draw is too slow to make during a press."""
        self.tick_ms = None
        self._lowest_card()

    def _lowest_card(self) -> tuple[int, str]:
        """Drawn on a copy: only an event may change the game."""
        match = match_at(self.table)
        playing = match.playing()
        if not self._drawn or playing != self._drawn_among:
            copy = Match(len(playing), match.number)
            cards = [card for seat, card in copy.draw_bearer(fresh_chance()) if seat == copy.bearer]
            self._drawn, self._drawn_among = (playing[copy.bearer or 0], cards[-1]), playing
        return self._drawn

    def _draw(self) -> None:
        table = self.table
        seat, card = self._lowest_card()
        table.apply(DRAW_BEARER(seat=seat, card=card))
        table.say("THE LOWEST CARD", f"{table.tags(WIDE_NAME)[seat]} drew {card}")


class PickBearer(SeatList):
    question = "Pick the bearer"
    event = PICK_BEARER


class Deal(Screen):
    labels = ("", "", "", "Play")

    def header(self) -> tuple[str, str]:
        return f"{self.table.tags(NARROW_NAME)[match_at(self.table).bearer or 0]} is the bearer", ""

    def next(self) -> None:
        self.table.apply(DEALT())

    def draw(self, canvas: Canvas) -> None:
        match, names = match_at(self.table), self.table.tags(NARROW_NAME)
        bearer = names[match.bearer or 0]
        canvas.lines(
            [bearer + " shuffles", names[match.cutter or 0] + " cuts", bearer + " deals", bearer + " starts"], 0, 18
        )
        canvas.outline(83, TOP, 44, 37)
        canvas.digits(str(match.deal_size), 105, TOP + 3, MEDIUM, CENTRED)
        canvas.text("EACH, AND", 105, TOP + 23, TINY, CENTRED)
        canvas.text("1 FACE UP", 105, TOP + 29, TINY, CENTRED)
