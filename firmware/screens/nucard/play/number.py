"""The number, while cards are being played.

more: the number, or how many of each digit it needs    action: a note    next: a tender
digit: note it as named for a #, and # clears the note
"""

from engine.nucard.events import CLEAR_NOTE, NOTE_DIGIT
from engine.nucard.number import needs

from ....intents import WILD
from ....ui.canvas import BOTTOM, TOP, WIDTH, Canvas
from ....ui.fonts import MEDIUM
from ....ui.numerals import draw_number
from ....ui.screen import Screen, screen_class
from ..game import NARROW_NAME, match_at
from .tender import WhoTenders

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ....table import Table
    from ....ui.screen import Go


class Play(Screen):
    stays_lit = True

    def __init__(self, table: "Table", shows_needs: bool = False) -> None:
        super().__init__(table)
        self._shows_needs = shows_needs

    @property
    def labels(self) -> tuple[str, str, str, str]:  # type: ignore[override]
        return "", "Number" if self._shows_needs else "Needs", "Note", "Tender"

    def state(self) -> "list[Any]":
        return [True] if self._shows_needs else []

    def header(self) -> tuple[str, str]:
        match = match_at(self.table)
        if match.named_digit:
            return f"Match {match.named_digit}", "named for a #"
        if match.under_captain:
            return f"Match {match.under_captain}", "under a Captain"
        if match.winners:
            return "NUCARD", f"for place {len(match.winners) + 1}"
        return "NUCARD", f"{self.table.tags(NARROW_NAME)[match.starter or 0]} starts" if match.tenderer is None else ""

    def more(self) -> None:
        self._shows_needs = not self._shows_needs

    def action(self) -> "Go":
        return screen_class("nucard.notes.Notes")(self.table)  # type: ignore[no-any-return]

    def next(self) -> "Go":
        return WhoTenders(self.table)

    def digit(self, digit: int) -> None:
        match = match_at(self.table)
        if digit == WILD:
            if match.named_digit or match.under_captain:
                self.table.apply(CLEAR_NOTE())
        elif str(digit) != match.named_digit:
            self.table.apply(NOTE_DIGIT(digit=str(digit)))

    def draw(self, canvas: Canvas) -> None:
        (_draw_needs if self._shows_needs else draw_number)(canvas, match_at(self.table).number)


def _draw_needs(canvas: Canvas, number: str) -> None:
    """Each digit that the number holds, and how many times."""
    needed = [need for need in enumerate(needs(number)) if need[1]]
    across = (len(needed) + 1) // 2
    pitch = min(36, (WIDTH + 3) // across)
    for at, (digit, count) in enumerate(needed):
        x = (WIDTH + 3 - pitch * across) // 2 + at % across * pitch
        y = TOP if at < across else BOTTOM - MEDIUM.height
        canvas.picture(MEDIUM.picture(str(digit)), x, y, MEDIUM.width, MEDIUM.height)
        # Two digits take the room of the "x".
        canvas.text(f"x{count}" if count < 10 or across < 5 else str(count), x + MEDIUM.width + 1, y + 10)
