"""The way into the history.

less: up    more: down    next: choose
"""

from ...games import TABLE_GAMES
from ...storage.history import History
from ...ui.lists import ListScreen
from ...ui.screen import screen_class

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...ui.lists import Row

_PAST = "history.past.PastGames"
_STANDINGS = "history.standings.Standings"


class Contents(ListScreen):
    _history: History | None = None

    def header(self) -> tuple[str, str]:
        return "History", ""

    def rows(self) -> "list[Row]":
        rows: list[Row] = [("Past games", "", lambda: screen_class(_PAST)(self.table, history=self._take()))]
        return rows + [self._row(title) for _, title, _ in TABLE_GAMES]

    def ahead(self) -> tuple[str, ...]:
        """Opening a full history takes half of what a press may, so that too is done while the button is down."""
        self._history = History.if_whole(self.table.notify)
        return (_STANDINGS if self.cursor else _PAST,)

    def _row(self, title: str) -> "Row":
        return f"{title} players", "", lambda: screen_class(_STANDINGS)(self.table, title, history=self._take())

    def _take(self) -> History | None:
        history, self._history = self._history, None
        return history
