"""The games.

less: up    more: down    next: choose
"""

from ..games import GAMES, game_class
from ..ui.fonts import BOLD, RIGHT
from ..ui.lists import ListScreen, opens

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..ui.lists import Row


class Home(ListScreen):
    font = BOLD

    def header(self) -> tuple[str, str]:
        return "Tableside", "Pick a game"

    def rows(self) -> "list[Row]":
        rows = [self._row(code, name) for code, name, _ in GAMES]
        return rows + [opens(self.table, "Help and referee", "guides.Guides", RIGHT)]

    def _row(self, code: int, name: str) -> "Row":
        return name, RIGHT, lambda: game_class(code).set_up(self.table)
