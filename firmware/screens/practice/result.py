"""The scores: from the menu, and after a round or the game.

next: back, the next round, or a rematch
"""

from ...ui.score_sheet import ScoreSheet
from ...ui.screen import BACK, Screen
from .dealt import Dealt, make_move
from .rules import NAMES, YOU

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
        ScoreSheet(NAMES, Dealt.at(self.table).result()).draw(canvas)


class Result(Sheet):
    @property
    def labels(self) -> tuple[str, str, str, str]:  # type: ignore[override]
        return "", "", "", "Rematch" if Dealt.at(self.table).match.finished else "Next round"

    def header(self) -> tuple[str, str]:
        match = Dealt.at(self.table).match
        if not match.finished:
            return f"After round {match.round}", "Practice"
        places = match.places()
        if places.count(1) > 1:
            return "A shared win", "Final"
        return "You win!" if places[YOU] == 1 else f"{NAMES[places.index(1)]} wins", "Final"

    def next(self) -> None:
        game = Dealt.at(self.table)
        if game.match.finished:
            self.table.rematch()
        else:
            make_move(self.table, game.rules.next_round())
