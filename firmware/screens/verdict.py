"""The referee's ruling, and its reason.

less, more: the pages of a long reason    action: back to the cards    next: back to the game
"""

from ..intents import ACTION, NEXT
from ..ui.canvas import CENTRED, TOP, WIDTH, Canvas
from ..ui.cards import CARD_HEIGHT
from ..ui.fitting import wrap
from ..ui.fonts import BOLD, CROSS, LEFT, RIGHT, TICK
from ..ui.pager import LINES, Pager
from ..ui.screen import BACK, NOTHING, TO_GAME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from engine.ruling import Ruling

    from ..table import Table
    from ..ui.screen import Go


def verdict(table: "Table", ruling: "Ruling") -> "Verdict":
    return Verdict(table, ruling.legal, ruling.reason)


class Verdict(Pager):
    counts_on = NOTHING
    guarded = (ACTION, NEXT)

    def __init__(self, table: "Table", legal: bool, reason: str, page: int = 0) -> None:
        self._legal, self._reason = legal, reason
        self._lines = wrap(reason[0].upper() + reason[1:].replace("; ", ";\n"), WIDTH)
        super().__init__(table, (len(self._lines) + LINES - 1) // LINES, page)
        self.labels = (LEFT, RIGHT, "Edit", "Done") if self.pages > 1 else ("", "", "Edit", "Done")

    def state(self) -> "list[Any]":
        return [self._legal, self._reason, self.page]

    def header(self) -> tuple[str, str]:
        return "Ruling", self.position

    def action(self) -> "Go":
        return BACK

    def next(self) -> "Go":
        return TO_GAME

    def draw(self, canvas: Canvas) -> None:
        (canvas.pill if self._legal else canvas.outline)(0, TOP, WIDTH, CARD_HEIGHT)
        word = f"{TICK} LEGAL" if self._legal else f"{CROSS} ILLEGAL"
        canvas.text(word, WIDTH // 2, TOP + 2, BOLD, CENTRED, not self._legal)
        self.draw_text(canvas, self._lines[self.page * LINES :][:LINES])
