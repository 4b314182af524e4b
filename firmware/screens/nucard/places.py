"""The places: from the menu, and at the end.

more: what else can follow the game    next: back, or a rematch
"""

from ...ui.canvas import CENTRED, SPARE_ROW, TOP, UP_TO, WIDTH, Canvas
from ...ui.fonts import BOLD, CROWN, SMALL, TINY
from ...ui.score_sheet import ROWS
from .. import sheet
from . import WIDE_NAME, match_at


class Standings(sheet.Sheet):
    def header(self) -> tuple[str, str]:
        return "Places so far", ""

    def draw(self, canvas: Canvas) -> None:
        self.draw_page(canvas, self._page)

    def draw_page(self, canvas: Canvas, page: int) -> None:
        match = match_at(self.table)
        names, known = self.table.tags(WIDE_NAME), match.result().places
        if match.ended_early and canvas.has_spare_row:
            canvas.has_spare_row = False
            canvas.text("ENDED EARLY", WIDTH, SPARE_ROW, TINY, UP_TO)
        first = page % ((match.seats + ROWS - 1) // ROWS) * ROWS
        shown = min(ROWS, match.seats)
        pitch = (0, 0, 16, 13, 10)[shown]
        y = TOP + (31 - pitch * (shown - 1)) // 2
        for place, seat in sorted(zip(match.places(), range(match.seats)))[first : first + ROWS]:
            canvas.text(CROWN if known[seat] == 1 else str(place) if known[seat] else "-", 4, y, BOLD, CENTRED)
            canvas.text(names[seat], 13, y)
            canvas.text(self._result(seat), WIDTH, y, SMALL, UP_TO)
            y += pitch

    def _result(self, seat: int) -> str:
        match = match_at(self.table)
        score = match.scores[seat]
        if score is None:
            return "tendered" if seat in match.winners else "left" if match.left[seat] else ""
        return f"sum {score}" if match.adds_digits else f"{score} card{'' if score == 1 else 's'}"


class Final(sheet.Final):
    def draw(self, canvas: Canvas) -> None:
        Standings(self.table).draw_page(canvas, self._page)
