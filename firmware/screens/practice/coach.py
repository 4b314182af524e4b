"""A lesson's words: before each of the person's moves, and at the end.

next: try the move, or play a real game
"""

from ...ui.canvas import CENTRED, TOP, WIDTH, Canvas
from ...ui.screen import Screen, screen_class

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ui.screen import Go


class Coach(Screen):
    labels = ("", "", "", "Try it")

    def header(self) -> tuple[str, str]:
        game = self.table.game
        own = game.lesson.own_steps()
        return self.lines()[0], f"{own.index(game.moves_made) + 1}/{len(own)}"

    def lines(self) -> list[str]:
        """The title, then the body."""
        game = self.table.game
        return game.lesson.steps[game.moves_made][1].split("\n")  # type: ignore[no-any-return]

    def ahead(self) -> tuple[str, ...]:
        return ("practice.turn.Turn",)

    def next(self) -> "Go":
        return screen_class("practice.turn.Turn")(self.table)  # type: ignore[no-any-return]

    def draw(self, canvas: Canvas) -> None:
        canvas.lines(self.lines()[1:], WIDTH // 2, TOP + 1, CENTRED)


class Farewell(Coach):
    labels = ("", "", "", "Play")

    def header(self) -> tuple[str, str]:
        return self.lines()[0], ""

    def lines(self) -> list[str]:
        return self.table.game.lesson.farewell.split("\n")  # type: ignore[no-any-return]

    def next(self) -> None:
        screen_class("practice.set_up.deal")(self.table, self.table.game.game)
