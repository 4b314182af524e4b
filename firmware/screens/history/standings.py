"""Each player's record at one game, most wins first. It is added up a few games at a time.

less, more: turn the page    next: back
"""

from micropython import const

from ...games import public_name
from ...keeper.spelling import nearest
from ...storage.history import History
from ...ui.canvas import CENTRED, TOP, UP_TO, WIDTH, Canvas
from ...ui.fonts import DOWN, SMALL, TINY, UP
from ...ui.screen import BACK, Screen
from ...ui.tags import shorten
from .records import Records

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...table import Table
    from ...ui.screen import Go

_ROWS = const(4)
_GAMES_A_TICK = const(4)
_NAME_WIDTH = const(40)
_COLUMNS = (("PLAYED", 60), ("WON", 79), ("BEST", 100), ("AVG", WIDTH))


class Standings(Screen):
    labels = ("", "", "", "Back")
    wraps = True
    tick_ms: int | None = 0

    def __init__(self, table: "Table", title: str, page: int = 0) -> None:
        super().__init__(table)
        self._title, self._page, self._pages = title, page, 1
        self._games = History(table.notify).games()
        self._records = Records(public_name(title))
        self._rows: list[list[str]] = []

    def state(self) -> "list[Any]":
        return [self._title, self._page]

    def header(self) -> tuple[str, str]:
        by_place = "by place" if self._records.by_place else ""
        return self._title, f"{self._page + 1}/{self._pages} {by_place}".strip() if self._pages > 1 else by_place

    def less(self) -> None:
        self._page = (self._page - 1) % self._pages

    def more(self) -> None:
        self._page = (self._page + 1) % self._pages

    def next(self) -> "Go":
        return BACK

    def tick(self) -> None:
        for count, game in enumerate(self._games):
            self._records.add(game)
            if count == _GAMES_A_TICK - 1:
                return
        self.tick_ms, self._rows = None, self._records.rows()
        for row, tag in zip(self._rows, shorten([nearest(row[0]) for row in self._rows], _NAME_WIDTH)):
            row[0] = tag
        self._pages = max(1, (len(self._rows) + _ROWS - 1) // _ROWS)
        self._page %= self._pages
        if self._pages > 1:
            self.labels = (UP, DOWN, "", "Back")
        self.table.touch()

    def draw(self, canvas: Canvas) -> None:
        if not self._rows:
            text = "No finished games yet" if self.tick_ms is None else "Adding up..."
            canvas.text(text, WIDTH // 2, TOP + 15, SMALL, CENTRED)
            return
        for heading, x in _COLUMNS:
            canvas.text(heading, x, TOP, TINY, UP_TO)
        for at, row in enumerate(self._rows[self._page * _ROWS :][:_ROWS]):
            canvas.text(row[0], 0, TOP + 6 + 8 * at)
            for (_, x), cell in zip(_COLUMNS, row[1:]):
                canvas.text(cell, x, TOP + 6 + 8 * at, SMALL, UP_TO)
