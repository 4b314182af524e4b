"""The score sheet, in order of place: from the menu, after a round, and at the end.

next: back, the next round, or a rematch
"""

from engine.number_chain.match import ROUNDS, Match

from ...ui.canvas import TOP, UP_TO, WIDTH, Canvas
from ...ui.fonts import BOLD, CROWN, SMALL, TINY
from ...ui.screen import BACK, Screen
from ..winners import winners_title
from .game import NEXT_ROUND, NumberChain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ui.screen import Go

_NAME_X = 10
_COLUMNS = (67, 85, 103)  # Right edges.


class Sheet(Screen):
    labels = ("", "", "", "Back")

    def header(self) -> tuple[str, str]:
        return "Score sheet", "lowest wins"

    def next(self) -> "Go":
        return BACK

    def draw(self, canvas: Canvas) -> None:
        match: Match = self.table.game.match
        for round, x in enumerate(_COLUMNS):
            canvas.text(f"R{round + 1}", x, TOP, TINY, UP_TO)
        canvas.text("SUM", WIDTH, TOP, TINY, UP_TO)
        names, totals, places = self.table.tags(40), match.totals(), match.places()
        pitch = (0, 0, 13, 10, 8)[match.seats]
        y = TOP + pitch - 2
        for place, seat in sorted(zip(places, range(match.seats))):
            penalties = match.penalties(seat)
            scored = penalties[0] is not None
            if scored:
                canvas.text(CROWN if match.finished and place == 1 else str(place), 0, y)
            canvas.text(names[seat], _NAME_X, y)
            for x, penalty in zip(_COLUMNS, penalties):
                canvas.text("-" if penalty is None else str(penalty), x, y, SMALL, UP_TO)
            canvas.text(str(totals[seat]) if scored else "-", WIDTH, y, BOLD, UP_TO)
            y += pitch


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
