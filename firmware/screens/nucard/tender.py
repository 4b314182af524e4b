"""A tender: whose it is, and what came of it.

less: up    more: down    next: choose
"""

from engine.nucard.match import PLAY_ON

from ...ui.lists import ListScreen, opens
from .events import DEFEND, MAKE_TENDER, WIN, WITHDRAW
from .seats import SeatList

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ui.lists import Row
    from ...ui.screen import Go


class WhoTenders(SeatList):
    question = "Who tenders?"
    event = MAKE_TENDER


class Tender(ListScreen):
    def header(self) -> tuple[str, str]:
        return f"{self.table.tags(60)[self.table.game.match.tenderer]} tenders", ""

    def rows(self) -> "list[Row]":
        table = self.table
        return [
            ("Won: nobody defends", "", self._win),
            ("Defended", "", self._defend),
            opens(table, "Check the cards", "nucard.referee.CheckTender"),
            ("Withdrawn", "", lambda: table.apply(bytes((WITHDRAW,)))),
        ]

    def ahead(self) -> tuple[str, ...]:
        if self.cursor:
            return super().ahead() or ("nucard.play.Play",)
        game = self.table.game
        if game.seats == 2 or game.match.placing == PLAY_ON:
            return "nucard.standings.Final", "nucard.play.Play"
        return (game.scoring_screen,)

    def _win(self) -> None:
        table = self.table
        match = table.game.match
        table.apply(bytes((WIN,)))
        if not match.finished:
            table.say("THE TENDER STANDS", f"{table.tags(50)[match.tenderer]} takes place {len(match.winners)}")

    def _defend(self) -> "Go":
        """With one opponent there is nothing to ask."""
        question = WhoDefends(self.table)
        seats = question.seats()
        return question.choose(seats[0]) if len(seats) == 1 else question


class WhoDefends(SeatList):
    question = "Who defends?"
    event = DEFEND

    def ahead(self) -> tuple[str, ...]:
        return ("nucard.play.Play",)

    def seats(self) -> list[int]:
        match = self.table.game.match
        return [seat for seat in range(match.seats) if seat != match.tenderer]

    def choose(self, seat: int) -> "Go":
        table = self.table
        match = table.game.match
        where = super().choose(seat)
        table.say("DEFENDED", f"{table.tags(60)[match.seat_after(match.tenderer)]} goes next")
        return where
