"""The places: from the menu, and at the end.

more: what else can follow the game    next: back, or a rematch
"""

from engine.nucard.number import draw_number
from engine.nucard.tracked import TrackedMatch

from ...intents import MORE, NEXT
from ...ui.canvas import CENTRED, SPARE_ROW, TOP, UP_TO, WIDTH, Canvas
from ...ui.fonts import BOLD, CROWN, SMALL, TINY
from ...ui.screen import BACK, Screen, screen_class
from ..winners import winners_title
from .game import WIDE_NAME, Nucard, match_at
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
        match = match_at(self.table)
        names, known = self.table.tags(WIDE_NAME), match.result().places
        if match.ended_early and canvas.has_spare_row:
            canvas.has_spare_row = False
            canvas.text("ENDED EARLY", WIDTH, SPARE_ROW, TINY, UP_TO)
        pitch = (0, 0, 16, 13, 10)[match.seats]
        y = TOP + (31 - pitch * (match.seats - 1)) // 2
        for place, seat in sorted(zip(match.places(), range(match.seats))):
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


class Final(Standings):
    labels = ("", "More", "", "Rematch")
    guarded = (MORE, NEXT)

    def header(self) -> tuple[str, str]:
        return winners_title(self.table, match_at(self.table).result().places), "Final"

    def more(self) -> "Go":
        return screen_class("actions.WhatNext")(self.table)  # type: ignore[no-any-return]

    def next(self) -> None:
        """A number that the table typed is its own, and stays. A drawn one is drawn afresh."""
        old = match_at(self.table)
        number = old.number if old.number_typed else draw_number(fresh_chance(), len(old.number))
        self.table.start(
            Nucard(
                TrackedMatch(
                    self.table.keeper.rematch_seats(), number, old.placing, old.spares_allowed, old.number_typed
                )
            )
        )
