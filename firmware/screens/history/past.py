"""One finished game at a time, newest first.

less: newer    more: older    action: the chart, the sheet, or more of either    next: back, or mend it
"""

from micropython import const

from engine.result import Result

from ...games import TABLE_GAMES, public_name
from ...ui.canvas import BOTTOM, CENTRED, TOP, UP_TO, WIDTH, Canvas
from ...ui.fitting import shorten
from ...ui.fonts import LEFT, RIGHT, SMALL
from ...ui.score_sheet import NAME_WIDTH, ROWS, ScoreSheet
from ...ui.screen import BACK, NOTHING, Leave, Screen
from .mending import Mend, writing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from engine.result import Result

    from ...table import Table
    from ...ui.screen import Go

_FLOOR = BOTTOM - 3
_HEIGHT = _FLOOR - TOP - 3
_LEAD_WIDTH = const(13)
_MOST_STEPS = const(9)  # A longer game is drawn a few rounds to a step.


class PastGames(Screen):
    """`view` goes round the sheet's first page, the chart's pages, and the sheet's others."""

    counts_on = NOTHING
    next_label = "Back"
    lists_removed = False

    def __init__(self, table: "Table", age: int = 0, view: int = 0) -> None:
        super().__init__(table)
        self._past = table.past()
        self._count, self._view = self._past.count(self.lists_removed), view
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
        titles = [title for _, title, _ in TABLE_GAMES if public_name(title) == details["game"]] + ["Past game"]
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
        if not (self._result and self._sheet):
            canvas.lines(["Finished games", "are kept here."], WIDTH // 2, TOP + 10, CENTRED)
            return
        view = self._view % self._views
        if 0 < view <= self._charts:
            _draw_chart(canvas, self._tags, self._result, view - 1)
        else:
            note = "IGNORED" if self._result.details.get("ignored") else f"{self._count - self._age} OF {self._count}"
            self._sheet.draw(canvas, view and view - self._charts, note)

    def _turn_to(self, age: int) -> None:
        """Reading can find a record damaged and set it aside, and then the count and the ages change."""
        self._result: Result | None = None
        self._sheet: ScoreSheet | None = None  # Two large games may not fit at once.
        self._age = age % self._count if self._count else 0
        record = self._past.at_age(self._age, self.lists_removed)
        if record:
            self._where, names = (record.id.hex(), record.page), self._past.names(record)[1]
            result = self._result = Result.from_summary(self._past.game(record))
            self._tags, self._sheet = shorten(names, NAME_WIDTH), ScoreSheet(names, result)
            self._charts = (len(result.totals) + ROWS - 1) // ROWS if any(result.rounds) else 0
            self._views = self._sheet.pages + self._charts
            self._view = min(self._view, self._charts, 1)
        if self._count != self._past.count(self.lists_removed):
            self._count = self._past.count(self.lists_removed)
            self._turn_to(age)


class GameToMend(PastGames):
    next_label = "Mend"

    def next(self) -> "Go":
        found = []
        if self._result:
            writing(self.table, lambda: found.append(self._past.to_change(*self._where)))
        return Leave(1, Mend(self.table, found[0]) if found else None)


class RemovedGames(GameToMend):
    lists_removed = True


def _draw_chart(canvas: Canvas, names: list[str], result: Result, page: int = 0) -> None:
    """Each player's running total, with the leader on top. A page has as many players as one of the score sheet."""
    seats = result.ranking()[page * ROWS :][:ROWS]
    rounds = max(map(len, result.rounds))
    steps = min(rounds, _MOST_STEPS)
    sign = 1 if result.highest_wins else -1
    lines = [[sign * _total_after(result, seat, rounds * step // steps) for step in range(steps + 1)] for seat in seats]
    worst = min(map(min, lines))
    spread = max(1, max(map(max, lines)) - worst)
    totals = [str(sign * line[-1]) for line in lines]
    name_x = WIDTH - NAME_WIDTH - max([20] + [SMALL.width(total) + 2 for total in totals])
    across = (name_x - _LEAD_WIDTH) // steps
    right = across * steps
    canvas.fill(0, _FLOOR + 2, right + 1, 1)
    for x in range(0, right + 1, across):
        canvas.fill(x, _FLOOR + 1, 1, 1)
    for rank, line in enumerate(lines):
        ys = [_FLOOR - (total - worst) * _HEIGHT // spread for total in line]
        for step in range(steps):
            _line(canvas, step * across, ys[step], across, ys[step + 1] - ys[step])
        canvas.fill(right - 1, ys[-1] - 1, 3, 3)
        top = TOP + rank * 30 // max(1, len(seats) - 1)
        for dot in (1, 2, 3):  # A dotted lead, so as not to look like another round.
            canvas.fill(right + 1 + 3 * dot, ys[-1] + (top + 3 - ys[-1]) * dot // 3, 1, 1)
        canvas.text(names[seats[rank]], name_x, top)
        canvas.text(totals[rank], WIDTH, top, SMALL, UP_TO)


def _total_after(result: Result, seat: int, rounds: int) -> int:
    """Worked back from the final total, since someone who joined late did not start from 0."""
    later = [score for score in result.rounds[seat][rounds:] if score]
    return int((result.totals[seat] or 0) - sum(later))


def _line(canvas: Canvas, x: int, y: int, across: int, down: int) -> None:
    """As a few straight runs, which is quicker than pixel by pixel."""
    runs = min(across, abs(down) + 1)
    for run in range(runs):
        left, right = across * run // runs, across * (run + 1) // runs
        near, far = (abs(down) + 1) * run // runs, (abs(down) + 1) * (run + 1) // runs
        canvas.fill(x + left, y + near if down > 0 else y + 1 - far, right - left, far - near)
