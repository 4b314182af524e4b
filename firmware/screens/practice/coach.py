"""A lesson's words: before each of the person's moves, and at the end.

next: try the move, or play a real game
"""

from ...ui.canvas import CENTRED, TOP, WIDTH, Canvas
from ...ui.screen import Screen
from .dealt import Dealt, deal
from .turn import Turn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ui.screen import Go


class Coach(Screen):
    labels = ("", "", "", "Try it")

    def header(self) -> tuple[str, str]:
        game = Dealt.at(self.table)
        own = game.lesson.own_steps()
        return self.lines()[0], f"{own.index(game.moves_made) + 1}/{len(own)}"

    def lines(self) -> list[str]:
        """The title, then the body."""
        game = Dealt.at(self.table)
        return str(game.lesson.steps[game.moves_made][1]).split("\n")

    def next(self) -> "Go":
        return Turn(self.table)

    def draw(self, canvas: Canvas) -> None:
        canvas.lines(self.lines()[1:], WIDTH // 2, TOP + 1, CENTRED)


class Farewell(Coach):
    labels = ("", "", "", "Play")

    def header(self) -> tuple[str, str]:
        return self.lines()[0], ""

    def lines(self) -> list[str]:
        return Dealt.at(self.table).lesson.farewell.split("\n")

    def next(self) -> None:
        deal(self.table, Dealt.at(self.table).practised)
