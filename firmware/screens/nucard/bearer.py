"""The ways of finding the card bearer, and the deal.

Bearer    less: up    more: down    next: choose
Draws     less, more: along the digits    next: that digit    digit: that digit
Deal      next: play
"""

from micropython import const

from engine.nucard.cards import DIGITS
from engine.nucard.events import DEALT, DRAW_BEARER, ENTER_DRAW, PICK_BEARER
from engine.nucard.requests import advance

from ...games import fresh_seed
from ...ui.canvas import CENTRED, TOP, Canvas
from ...ui.fonts import MEDIUM, TINY
from ...ui.lists import ListScreen, opens
from ...ui.screen import TO_GAME, Screen
from ...ui.strip import Strip
from . import NARROW_NAME, WIDE_NAME, match_at
from .seats import SeatList

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...table import Table
    from ...ui.lists import Row
    from ...ui.screen import Go

_TIED_WIDTH = const(120)  # For all their names.
_LAST_WAY = const("nucard-bearer")


class Bearer(ListScreen):
    """It opens on the way that the table took last time."""

    row_height = 12
    tick_ms: int | None = 0
    _drawn = b""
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
            opens(self.table, "Enter the cards we drew", Draws),
            ("Pick a player", "", lambda: PickBearer(self.table)),
        ]

    def next(self) -> "Go":
        self.table.settings.set(_LAST_WAY, self.cursor)
        return super().next()

    def tick(self) -> None:
        """Draw for bearer now, in case it is asked for: with ties, a draw is too slow to make during a press."""
        self.tick_ms = None
        self._lowest_card()

    def _lowest_card(self) -> bytes:
        match = match_at(self.table)
        if match.playing() != self._drawn_among:
            self._drawn, self._drawn_among = advance(match, fresh_seed()), match.playing()
        return self._drawn

    def _draw(self) -> None:
        table, event = self.table, self._lowest_card()
        drawn = DRAW_BEARER.to_json(event)
        table.apply(event)
        table.say("THE LOWEST CARD", f"{table.tags(WIDE_NAME)[drawn['seat']]} drew {drawn['card']}")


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


class Draws(Strip):
    erases = False
    add_label = "Enter"

    def header(self) -> tuple[str, str]:
        match = match_at(self.table)
        name = self.table.tags(NARROW_NAME)[match.undrawn()[0]]
        is_tie = match.cards_drawn >= len(match.playing())
        return (f"{name} draws again", "Tie") if is_tie else (f"{name} draws", "lowest wins")

    def whose_entry(self) -> int:
        return match_at(self.table).undrawn()[0]

    def wanted(self) -> str:
        return DIGITS

    def picture(self) -> str:
        match = match_at(self.table)
        drawing = match.undrawn()[0]
        return " ".join(
            [
                "(_)" if seat == drawing else "[]" if match.draws[seat] is None else f"[{match.draws[seat]}]"
                for seat in match.contenders
            ]
        )

    def prompt(self) -> str:
        return "Redraw any authority card"

    def add(self, key: str) -> "Go":
        table = self.table
        match = match_at(table)
        undrawn, self.cursor = match.undrawn(), 0
        table.apply(ENTER_DRAW(seat=undrawn[0], digit=key))
        if len(undrawn) == 1 and match.bearer is None:
            count = len(match.contenders)
            names = table.tags(_TIED_WIDTH // count - 4)
            table.say(f"A TIE: {count} PLAYERS DRAW AGAIN", ", ".join([names[seat] for seat in match.contenders]))
        return TO_GAME
