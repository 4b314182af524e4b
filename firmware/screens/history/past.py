"""One finished game at a time, newest first.

less: newer    more: older    action: the chart, the sheet, or more of either    next: back, or mend it
"""

from engine.result import Result

from ...games import GAMES, public_name
from ...keeper.past import Past
from ...ui.canvas import CENTRED, TOP, WIDTH, Canvas
from ...ui.fonts import LEFT, RIGHT
from ...ui.score_sheet import NAME_WIDTH, ROWS, ScoreSheet
from ...ui.screen import BACK, Leave, Screen, screen_class
from ...ui.tags import shorten
from .chart import draw_chart

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...table import Table
    from ...ui.screen import Go


class PastGames(Screen):
    """`view` goes round the sheet's first page, the chart's pages, and the sheet's others."""

    next_label = "Back"

    def __init__(self, table: "Table", age: int = 0, view: int = 0) -> None:
        super().__init__(table)
        self._past = Past(table.keeper)
        self._count, self._view = len(self._past), view
        self._turn_to(age)

    @property
    def labels(self) -> tuple[str, str, str, str]:  # type: ignore[override]
        if not self._result:
            return "", "", "", "Back"
        following = (self._view + 1) % self._views
        other = "Chart" if following == 1 <= self._charts else "More" if following > 1 - (not self._charts) else "Sheet"
        return LEFT, RIGHT, other if self._views > 1 else "", self.next_label

    def state(self) -> "list[Any]":
        return [self._age, self._view]

    def header(self) -> tuple[str, str]:
        if not self._result:
            return "Past games", ""
        details = self._result.details
        titles = [title for _, title, _ in GAMES if public_name(title) == details["game"]] + ["Past game"]
        return details.get("title", titles[0]), (details["date"] or "no date")[:10]

    def less(self) -> None:
        self._turn_to(self._age - 1)

    def more(self) -> None:
        self._turn_to(self._age + 1)

    def action(self) -> None:
        self._view = (self._view + 1) % self._views

    def next(self) -> "Go":
        return BACK

    def draw(self, canvas: Canvas) -> None:
        if not self._result:
            canvas.lines(["Finished games", "are kept here."], WIDTH // 2, TOP + 10, CENTRED)
            return
        view = self._view % self._views
        if 0 < view <= self._charts:
            draw_chart(canvas, self._tags, self._result, view - 1)
        else:
            self._sheet.draw(canvas, view and view - self._charts, f"{self._count - self._age} OF {self._count}")

    def _turn_to(self, age: int) -> None:
        """Reading can find a file damaged and set it aside, and then the count and the ages change."""
        damaged = self._past.history.damaged
        self._result: Result | None = None
        self._age = age % self._count if self._count else 0
        for record in self._past.records(True, self._age):
            game = self._past.game(record)
            if game:
                self._result = result = Result.from_summary(game)
                names = self._past.names(record)[1]
                self._tags, self._sheet = shorten(names, NAME_WIDTH), ScoreSheet(names, result)
                self._charts = (len(result.totals) + ROWS - 1) // ROWS if any(result.rounds) else 0
                self._views = self._sheet.pages + self._charts
                self._view = min(self._view, self._charts, 1)
            break
        if self._past.history.damaged != damaged and len(self._past) != self._count:
            self._count = len(self._past)
            self._turn_to(age)


class GameToMend(PastGames):
    next_label = "Mend"

    def next(self) -> "Go":
        if not self._result:
            return BACK
        return Leave(1, screen_class("history.mending.Mend")(self.table, self._result.details["id"]))
