"""The score sheet, in order of place: from the menu, after a round, and at the end.

next: back, the next round, or a rematch
"""

from engine.number_chain.match import ROUNDS, Match

from ...ui.score_sheet import NAME_WIDTH, draw_sheet
from ...ui.screen import BACK, Screen
from ..winners import winners_title
from .game import NEXT_ROUND, NumberChain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ui.canvas import Canvas
    from ...ui.screen import Go


class Sheet(Screen):
    labels = ("", "", "", "Back")

    def header(self) -> tuple[str, str]:
        return "Score sheet", "lowest wins"

    def next(self) -> "Go":
        return BACK

    def draw(self, canvas: "Canvas") -> None:
        match: Match = self.table.game.match
        rounds = [match.penalties(seat) for seat in range(match.seats)]
        draw_sheet(canvas, self.table.tags(NAME_WIDTH), rounds, match.totals(), match.places(), match.finished)


class Result(Sheet):
    labels = ("", "", "", "Next round")

    def ahead(self) -> tuple[str, ...]:
        return ("number_chain.play.Play",)

    def header(self) -> tuple[str, str]:
        return f"After round {self.table.game.match.round}/{ROUNDS}", ""

    def next(self) -> None:
        self.table.apply(bytes((NEXT_ROUND,)))


class Final(Sheet):
    labels = ("", "", "", "Rematch")
    ahead = Result.ahead

    def header(self) -> tuple[str, str]:
        return winners_title(self.table, self.table.game.match.places()), "Final"

    def next(self) -> None:
        self.table.start(NumberChain(Match(self.table.game.seats)))
