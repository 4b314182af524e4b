"""The way into the history.

less: up    more: down    next: choose
"""

from ...games import TABLE_GAMES
from ...ui.lists import ListScreen, opens
from ...ui.screen import screen_class

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ui.lists import Row


class Contents(ListScreen):
    def header(self) -> tuple[str, str]:
        return "History", ""

    def rows(self) -> "list[Row]":
        rows = [opens(self.table, "Past games", "history.past.PastGames")]
        return rows + [self._row(title) for _, title, _ in TABLE_GAMES]

    def ahead(self) -> tuple[str, ...]:
        return ("history.standings.Standings",) if self.cursor else super().ahead()

    def _row(self, title: str) -> "Row":
        return f"{title} players", "", lambda: screen_class("history.standings.Standings")(self.table, title)
