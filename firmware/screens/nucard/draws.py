"""Entering the cards drawn for bearer, seat by seat.

less, more: along the digits    next: that digit    digit: that digit
"""

from engine.nucard.cards import DIGITS
from engine.nucard.events import ENTER_DRAW

from ...ui.screen import TO_GAME
from ...ui.strip import Strip
from .game import NARROW_NAME, match_at

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ui.screen import Go


class Draws(Strip):
    erases = False
    add_label = "Enter"

    def header(self) -> tuple[str, str]:
        match = match_at(self.table)
        name = self.table.tags(NARROW_NAME)[match.undrawn()[0]]
        return (f"{name} draws again", "Tie") if match.cards_drawn == match.seats else (f"{name} draws", "lowest wins")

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
            table.say("A TIE FOR LOWEST", f"{len(match.contenders)} players draw again")
        return TO_GAME
