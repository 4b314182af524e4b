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
        table = self.table
        return (
            [opens(table, "Past games", "history.past.PastGames")]
            + [self._row(title) for _, title, _ in TABLE_GAMES]
            + [
                opens(table, "Mend a past game", "history.past.GameToMend"),
                opens(table, "Set today's date", "history.dating.Today", "" if table.keeper.clock.now() else "not set"),
            ]
        )

    def _row(self, title: str) -> "Row":
        return f"{title} players", "", lambda: screen_class("history.standings.Standings")(self.table, title)
