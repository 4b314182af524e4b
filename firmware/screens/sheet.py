"""Any game's score sheet, and its last screen.

less: the page before    more: the next page, and from the last screen then what else can follow
next: back, or a rematch
"""

from ..games import Game
from ..intents import MORE, NEXT
from ..ui.canvas import WIDTH
from ..ui.fonts import LEFT
from ..ui.score_sheet import ScoreSheet
from ..ui.screen import BACK, Screen, screen_class
from .winners import winners_title

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.result import Result

    from ..ui.canvas import Canvas
    from ..ui.screen import Go


class Sheet(Screen):
    wraps = True
    next_label = "Back"
    _page = 0
    _pages = 1  # As of the last drawing.

    @property
    def labels(self) -> tuple[str, str, str, str]:  # type: ignore[override]
        return LEFT if self._pages > 2 else "", "More" if self._pages > 1 else "", "", self.next_label

    @property
    def result(self) -> "Result":
        return Game.at(self.table).result()

    def header(self) -> tuple[str, str]:
        return "Score sheet", "highest wins" if self.result.highest_wins else "lowest wins"

    def less(self) -> "Go":
        self._page -= 1
        return None

    def more(self) -> "Go":
        self._page += 1
        return None

    def next(self) -> "Go":
        return BACK

    def draw(self, canvas: "Canvas") -> None:
        sheet = ScoreSheet(self.table.tags(WIDTH), self.result)
        self._pages = sheet.pages
        sheet.draw(canvas, self._page)


class Final(Sheet):
    """A game's subclass says what `next` starts."""

    next_label = "Rematch"
    guarded = (MORE, NEXT)

    @property
    def labels(self) -> tuple[str, str, str, str]:  # type: ignore[override]
        return "", "More", "", self.next_label

    def more(self) -> "Go":
        self._page = (self._page + 1) % min(self._pages, 3)  # Three pages show ten players. The menu's sheet has more.
        return None if self._page else screen_class("actions.WhatNext")(self.table)

    def header(self) -> tuple[str, str]:
        return winners_title(self.table, self.result.places), "Final"
