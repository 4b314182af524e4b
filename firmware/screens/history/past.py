"""One finished game at a time, newest first.

less: newer    more: older    action: the chart or the sheet    next: back
"""

from engine.result import Result

from ...games import GAMES, public_name
from ...keeper.spelling import nearest
from ...storage.history import History
from ...ui.canvas import CENTRED, TOP, WIDTH, Canvas
from ...ui.fonts import LEFT, RIGHT
from ...ui.score_sheet import NAME_WIDTH, ScoreSheet
from ...ui.screen import BACK, Screen
from ...ui.tags import shorten
from .chart import draw_chart

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...table import Table
    from ...ui.screen import Go


class PastGames(Screen):
    def __init__(self, table: "Table", age: int = 0, charted: bool = False) -> None:
        super().__init__(table)
        self._history = History(table.notify)
        self._charted = charted
        self._turn_to(age)

    def state(self) -> "list[Any]":
        return [self._age, self._charted]

    def header(self) -> tuple[str, str]:
        if not self._game:
            return "Past games", ""
        titles = [title for _, title, _ in GAMES if public_name(title) == self._game["game"]]
        return (titles + ["Past game"])[0], (self._game["date"] or "no date")[:10]

    def less(self) -> None:
        self._turn_to(self._age - 1)

    def more(self) -> None:
        self._turn_to(self._age + 1)

    def action(self) -> None:
        self._charted = not self._charted
        self._label()

    def next(self) -> "Go":
        return BACK

    def draw(self, canvas: Canvas) -> None:
        if not self._game:
            canvas.lines(["Finished games", "are kept here."], WIDTH // 2, TOP + 10, CENTRED)
            return
        result = Result.from_summary(self._game)
        if self._charted and result.rounds[0]:
            draw_chart(canvas, self._tags, result)
        else:
            ScoreSheet(self._tags, result).draw(canvas, 0, f"{len(self._history) - self._age} OF {len(self._history)}")

    def _turn_to(self, age: int) -> None:
        count = len(self._history)
        self._age = age % count if count else 0
        self._game: dict[str, Any] = {}
        for game in self._history.games(count - 1 - self._age, -1):
            self._game = game
            self._tags = shorten([nearest(player["name"]) for player in game["players"]], NAME_WIDTH)
            break
        self._label()

    def _label(self) -> None:
        has_rounds = self._game and self._game["players"][0]["rounds"]
        other = ("Sheet" if self._charted else "Chart") if has_rounds else ""
        self.labels = (LEFT, RIGHT, other, "Back") if self._game else ("", "", "", "Back")
