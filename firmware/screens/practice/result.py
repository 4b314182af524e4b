"""The scores: from the menu, and after a round or the game.

next: back, the next round, or a rematch
"""

from ...ui.score_sheet import draw_sheet
from ...ui.screen import BACK, Screen, screen_class
from .game import NAMES, YOU, make_move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ui.canvas import Canvas
    from ...ui.screen import Go


class Sheet(Screen):
    labels = ("", "", "", "Back")

    def header(self) -> tuple[str, str]:
        return "Score sheet", "Practice"

    def next(self) -> "Go":
        return BACK

    def draw(self, canvas: "Canvas") -> None:
        game = self.table.game
        rounds, totals = game.rules.scores(game.match)
        draw_sheet(canvas, NAMES, rounds, totals, game.match.places(), game.match.finished)


class Result(Sheet):
    @property
    def labels(self) -> tuple[str, str, str, str]:  # type: ignore[override]
        return "", "", "", "Rematch" if self.table.game.match.finished else "Next round"

    def header(self) -> tuple[str, str]:
        match = self.table.game.match
        if not match.finished:
            return f"After round {match.round}", "Practice"
        places = match.places()
        if places.count(1) > 1:
            return "A shared win", "Final"
        return "You win!" if places[YOU] == 1 else f"{NAMES[places.index(1)]} wins", "Final"

    def next(self) -> None:
        game = self.table.game
        if game.match.finished:
            screen_class("practice.set_up.deal")(self.table, game.game, game.skill, game.seats)
        else:
            make_move(self.table, game.rules.next_round())
