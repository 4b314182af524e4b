"""Entering the cards drawn for bearer, seat by seat.

less, more: along the digits    next: that digit    digit: that digit
"""

from engine.nucard.cards import DIGITS

from ...ui.screen import TO_GAME
from ...ui.strip import Strip
from .events import ENTER_DRAW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ui.screen import Go


class Draws(Strip):
    erases = False
    add_label = "Enter"

    def header(self) -> tuple[str, str]:
        game = self.table.game
        name = self.table.tags(44)[game.match.undrawn()[0]]
        return (f"{name} draws again", "Tie") if game.cards_drawn == game.seats else (f"{name} draws", "lowest wins")

    def ahead(self) -> tuple[str, ...]:
        return ("nucard.bearer.Deal",)

    def wanted(self) -> str:
        return DIGITS

    def picture(self) -> str:
        match = self.table.game.match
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
        match = table.game.match
        undrawn, self.cursor = match.undrawn(), 0
        table.apply(bytes((ENTER_DRAW, undrawn[0], int(key))))
        if len(undrawn) == 1 and match.bearer is None:
            table.say("A TIE FOR LOWEST", f"{len(match.contenders)} players draw again")
        return TO_GAME
