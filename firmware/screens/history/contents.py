"""The way into the history.

less: up    more: down    next: choose
"""

from ...games import scored_games
from ...ui.lists import ListScreen, opens
from ...ui.screen import NOTHING
from .dating import Today
from .past import GameToMend, PastGames
from .standings import Standings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ui.lists import Row


class Contents(ListScreen):
    counts_on = NOTHING

    def header(self) -> tuple[str, str]:
        return "History", ""

    def rows(self) -> "list[Row]":
        table = self.table
        return (
            [opens(table, "Past games", PastGames)]
            + [self._row(title) for _, title in scored_games()]
            + [
                opens(table, "Mend a past game", GameToMend),
                opens(table, "Set today's date", Today, "" if table.clock.now() else "not set"),
            ]
        )

    def _row(self, title: str) -> "Row":
        return f"{title} players", "", lambda: Standings(self.table, title)
