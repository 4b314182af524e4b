"""The way into the history.

less: up    more: down    next: choose
"""

from ...games import TABLE_GAMES
from ...ui.lists import ListScreen
from .past import PastGames
from .standings import Standings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ui.lists import Row


class Contents(ListScreen):
    def header(self) -> tuple[str, str]:
        return "History", ""

    def rows(self) -> "list[Row]":
        rows: list[Row] = [("Past games", "", lambda: PastGames(self.table))]
        return rows + [self._row(title) for _, title, _ in TABLE_GAMES]

    def _row(self, title: str) -> "Row":
        return f"{title} players", "", lambda: Standings(self.table, title)
