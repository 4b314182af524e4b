"""The places: from the menu, and at the end.

next: back, or a rematch
"""

from engine.nucard.match import Match
from engine.nucard.number import draw_number

from ...ui.canvas import CENTRED, TOP, UP_TO, WIDTH, Canvas
from ...ui.fonts import BOLD, CROWN, SMALL
from ...ui.screen import BACK, Screen
from ..winners import winners_title
from .game import Nucard
from .luck import fresh_chance

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ui.screen import Go


class Standings(Screen):
    labels = ("", "", "", "Back")

    def header(self) -> tuple[str, str]:
        return "Places so far", ""

    def next(self) -> "Go":
        return BACK

    def draw(self, canvas: Canvas) -> None:
        game = self.table.game
        names, known = self.table.tags(66), game.places()
        pitch = (0, 0, 14, 12, 9)[game.seats]
        y = TOP + (31 - pitch * (game.seats - 1)) // 2
        for place, seat in sorted(zip(game.match.places(), range(game.seats))):
            canvas.text(CROWN if known[seat] == 1 else str(place) if known[seat] else "-", 4, y, BOLD, CENTRED)
            canvas.text(names[seat], 13, y)
            canvas.text(self._result(seat), WIDTH, y, SMALL, UP_TO)
            y += pitch

    def _result(self, seat: int) -> str:
        game = self.table.game
        score = game.match.scores[seat]
        if score is None:
            return "tendered" if seat in game.match.winners else ""
        return f"sum {score}" if game.adds_digits else f"{score} card{'' if score == 1 else 's'}"


class Final(Standings):
    labels = ("", "", "", "Rematch")

    def header(self) -> tuple[str, str]:
        return winners_title(self.table, self.table.game.match.places()), "Final"

    def ahead(self) -> tuple[str, ...]:
        return ("nucard.bearer.Bearer",)

    def next(self) -> None:
        """A number that the table typed is its own, and stays. A drawn one is drawn afresh."""
        game = self.table.game
        old = game.match
        number = old.number if game.number_typed else draw_number(fresh_chance(), len(old.number))
        self.table.start(Nucard(Match(old.seats, number, old.placing, old.spares_allowed), game.number_typed))
