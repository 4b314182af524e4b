"""Starting practice or a lesson. The choices are remembered.

less: up    more: down    next: choose
"""

import os

from ...games import TABLE_GAMES
from ...storage.settings import Setting
from ...ui.fonts import RIGHT
from ...ui.lists import ListScreen, setting_row
from ...ui.screen import screen_class
from .game import GAMES, PACE, Practice, rules_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...table import Table
    from ...ui.lists import Row

_BOTS = Setting("practice-bots", "Bots", 1, (1, "1"), (2, "2"), (3, "3"))
_SKILL = Setting(
    "practice-skill", "Their skill", "casual", ("random", "random"), ("casual", "casual"), ("expert", "expert")
)


def deal(table: "Table", game: str, skill: str | None = None, seats: int = 0) -> None:
    """Without `skill` and `seats`, as the settings say."""
    dealt = rules_of(game).dealt_game(seats or 1 + table.settings[_BOTS], int.from_bytes(os.urandom(6), "big"))
    table.start(Practice(game, skill or table.settings[_SKILL], dealt))


def _teach(table: "Table", game: str) -> None:
    lesson = screen_class(f"practice.lessons.{game.upper()}")
    table.start(Practice(game, "lesson", rules_of(game).dealt_game.from_deal(*lesson.deal)))


class SetUp(ListScreen):
    _has_game: bool | None = None

    def header(self) -> tuple[str, str]:
        return "Practice", "against bots"

    def rows(self) -> "list[Row]":
        table = self.table
        rows: list[Row] = []
        if table.settings.get("phones"):  # The heap cannot hold both.
            return [("First, switch phones off", "", lambda: table.settings.set("phones", None))]
        if self._has_game is None:
            self._has_game = table.practice().has_game
        if self._has_game:
            rows.append(("Carry on", RIGHT, lambda: table.show(True)))
        for game, (_, title, _) in zip(GAMES, TABLE_GAMES):
            rows += self._rows_of(game, title)
        return rows + [setting_row(table, setting) for setting in (_BOTS, _SKILL, PACE)]

    def _rows_of(self, game: str, title: str) -> "list[Row]":
        return [
            (f"Learn {title}", RIGHT, lambda: _teach(self.table, game)),
            (f"Play {title}", RIGHT, lambda: deal(self.table, game)),
        ]
