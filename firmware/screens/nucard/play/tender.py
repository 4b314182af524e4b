"""A tender: whose it is, and what came of it.

less: up    more: down    next: choose
"""

from engine.nucard.events import DEFEND, MAKE_TENDER, WIN, WITHDRAW

from ....ui.lists import ListScreen, opens
from ..game import NARROW_NAME, WIDE_NAME, match_at
from ..seats import SeatList

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ....ui.lists import Row
    from ....ui.screen import Go


class WhoTenders(SeatList):
    question = "Who tenders?"
    event = MAKE_TENDER


class Tender(ListScreen):
    def header(self) -> tuple[str, str]:
        return f"{self.table.tags(WIDE_NAME)[match_at(self.table).tenderer or 0]} tenders", ""

    def rows(self) -> "list[Row]":
        table = self.table
        return [
            ("Won: nobody defends", "", self._win),
            ("Defended", "", self._defend),
            opens(table, "Check the cards", "nucard.referee.CheckTender"),
            ("Withdrawn", "", lambda: table.apply(WITHDRAW())),
        ]

    def _win(self) -> None:
        table = self.table
        match = match_at(table)
        table.apply(WIN())
        if not match.finished:
            table.say(
                "THE TENDER STANDS", f"{table.tags(NARROW_NAME)[match.tenderer or 0]} takes place {len(match.winners)}"
            )

    def _defend(self) -> "Go":
        """With one opponent there is nothing to ask."""
        question = WhoDefends(self.table)
        seats = question.seats()
        return question.choose(seats[0]) if len(seats) == 1 else question


class WhoDefends(SeatList):
    question = "Who defends?"
    event = DEFEND

    def seats(self) -> list[int]:
        match = match_at(self.table)
        seats = match.playing() + match.winners  # Whoever has gone out comes last.
        return [seat for seat in seats if seat != match.tenderer]

    def choose(self, seat: int) -> "Go":
        table = self.table
        match = match_at(table)
        where = super().choose(seat)
        table.say("DEFENDED", f"{table.tags(WIDE_NAME)[match.seat_after(match.tenderer or 0)]} goes next")
        return where
